package org.bukkit.event.inventory;

import java.util.Set;
import org.bukkit.inventory.ItemStack;

public abstract class InventoryDragEvent extends InventoryInteractEvent {
    public abstract Set<Integer> getRawSlots();

    public abstract ItemStack getOldCursor();
}
