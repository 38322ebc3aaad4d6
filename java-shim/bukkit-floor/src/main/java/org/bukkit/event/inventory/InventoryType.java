package org.bukkit.event.inventory;

public enum InventoryType {
    ;

    public enum SlotType {
        RESULT
    }
}
