package org.bukkit.event.inventory;

import org.bukkit.event.Cancellable;
import org.bukkit.event.Event;
import org.bukkit.inventory.Inventory;
import org.bukkit.inventory.ItemStack;

public abstract class InventoryMoveItemEvent extends Event implements Cancellable {
    public abstract Inventory getDestination();

    public abstract ItemStack getItem();
}
