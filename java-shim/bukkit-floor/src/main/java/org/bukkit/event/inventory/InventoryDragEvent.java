package org.bukkit.event.inventory;

public abstract class InventoryDragEvent extends InventoryInteractEvent {}
