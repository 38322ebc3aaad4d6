package org.bukkit.event.inventory;

public abstract class InventoryClickEvent extends InventoryInteractEvent {
    public abstract ClickType getClick();

    public abstract int getRawSlot();

    public abstract InventoryType.SlotType getSlotType();
}
