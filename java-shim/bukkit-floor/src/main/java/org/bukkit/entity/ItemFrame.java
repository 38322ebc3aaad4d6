package org.bukkit.entity;

import org.bukkit.inventory.ItemStack;

public interface ItemFrame extends Entity {
    ItemStack getItem();
}
