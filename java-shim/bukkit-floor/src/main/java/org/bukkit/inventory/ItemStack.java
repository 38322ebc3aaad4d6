package org.bukkit.inventory;

import io.papermc.paper.persistence.PersistentDataContainerView;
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

    public boolean hasItemMeta() {
        throw new UnsupportedOperationException();
    }

    public int getAmount() {
        throw new UnsupportedOperationException();
    }

    public void setAmount(int count) {}

    /** Not on Spigot: for the paperonly package alone. */
    public PersistentDataContainerView getPersistentDataContainer() {
        throw new UnsupportedOperationException();
    }

    public Material getType() {
        throw new UnsupportedOperationException();
    }

    public int getMaxStackSize() {
        throw new UnsupportedOperationException();
    }

    public boolean isSimilar(@Nullable ItemStack other) {
        throw new UnsupportedOperationException();
    }

    @Override
    public ItemStack clone() {
        throw new UnsupportedOperationException();
    }
}
