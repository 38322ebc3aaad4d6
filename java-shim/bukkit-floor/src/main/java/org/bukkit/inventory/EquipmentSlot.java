package org.bukkit.inventory;

public enum EquipmentSlot {
    OFF_HAND
}
