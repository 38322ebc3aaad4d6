package org.bukkit.inventory;

import org.bukkit.Material;
import org.bukkit.inventory.meta.ItemMeta;
import org.jspecify.annotations.Nullable;

public class ItemStack {
    public ItemStack(Material type, int count) {}

    public @Nullable ItemMeta getItemMeta() {
        throw new UnsupportedOperationException();
    }

    public boolean setItemMeta(ItemMeta meta) {
        throw new UnsupportedOperationException();
    }
}
