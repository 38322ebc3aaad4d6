package org.bukkit.event.inventory;

import org.bukkit.inventory.ItemStack;
import org.jspecify.annotations.Nullable;

public abstract class InventoryClickEvent extends InventoryInteractEvent {
    public abstract ClickType getClick();

    public abstract int getRawSlot();

    public abstract InventoryType.SlotType getSlotType();

    public abstract int getSlot();

    public abstract int getHotbarButton();

    public abstract boolean isShiftClick();

    public abstract @Nullable ItemStack getCurrentItem();

    public abstract @Nullable ItemStack getCursor();
}
