package org.bukkit.event.inventory;

public enum InventoryType {
    ANVIL,
    BEACON,
    COMPOSTER,
    CRAFTING,
    GRINDSTONE,
    LOOM,
    SMITHING;

    public enum SlotType {
        RESULT
    }
}
