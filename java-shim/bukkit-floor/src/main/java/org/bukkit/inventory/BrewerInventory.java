package org.bukkit.inventory;

public interface BrewerInventory extends Inventory {}
