package org.bukkit.inventory;

import org.jspecify.annotations.Nullable;

public interface CraftingInventory extends Inventory {
    @Nullable
    ItemStack[] getMatrix();

    void setResult(@Nullable ItemStack result);
}
