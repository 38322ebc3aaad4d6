package org.bukkit.inventory;

public enum ItemFlag {
    HIDE_ATTRIBUTES,
    HIDE_ENCHANTS,
    HIDE_UNBREAKABLE
}
