package org.bukkit.event.inventory;

import org.bukkit.inventory.CraftingInventory;

public abstract class PrepareItemCraftEvent extends InventoryEvent {
    @Override
    public abstract CraftingInventory getInventory();
}
