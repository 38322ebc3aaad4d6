package org.bukkit.inventory;

public interface FurnaceInventory extends Inventory {}
