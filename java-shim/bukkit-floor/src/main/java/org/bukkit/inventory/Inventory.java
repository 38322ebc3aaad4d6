package org.bukkit.inventory;

import java.util.HashMap;

public interface Inventory {
    int getSize();

    void setContents(ItemStack[] stacks);

    void clear();

    HashMap<Integer, ItemStack> addItem(ItemStack... stacks);
}
