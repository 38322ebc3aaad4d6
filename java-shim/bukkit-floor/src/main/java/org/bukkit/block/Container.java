package org.bukkit.block;

import org.bukkit.inventory.Inventory;

public interface Container extends BlockState {
    Inventory getInventory();
}
