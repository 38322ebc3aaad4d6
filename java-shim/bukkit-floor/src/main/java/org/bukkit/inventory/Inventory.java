package org.bukkit.inventory;

import java.util.HashMap;
import org.bukkit.event.inventory.InventoryType;
import org.jspecify.annotations.Nullable;

public interface Inventory {
    int getSize();

    void setContents(ItemStack[] stacks);

    void clear();

    HashMap<Integer, ItemStack> addItem(ItemStack... stacks);

    @Nullable
    ItemStack getItem(int slot);

    void setItem(int slot, @Nullable ItemStack stack);

    InventoryType getType();
}
