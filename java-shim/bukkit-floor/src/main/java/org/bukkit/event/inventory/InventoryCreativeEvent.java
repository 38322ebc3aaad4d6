package org.bukkit.event.inventory;

public abstract class InventoryCreativeEvent extends InventoryClickEvent {}
