package org.bukkit.event.inventory;

public enum ClickType {
    LEFT,
    RIGHT,
    SHIFT_LEFT,
    SHIFT_RIGHT,
    NUMBER_KEY,
    DOUBLE_CLICK,
    SWAP_OFFHAND
}
