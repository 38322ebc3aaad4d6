package org.bukkit.inventory;

public interface AbstractHorseInventory extends Inventory {}
