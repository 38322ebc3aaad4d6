package org.bukkit.inventory;

public enum ItemFlag {
    HIDE_ATTRIBUTES
}
