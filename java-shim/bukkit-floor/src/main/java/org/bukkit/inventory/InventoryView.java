package org.bukkit.inventory;

public interface InventoryView {
    Inventory getTopInventory();
}
