package org.bukkit.boss;

public enum BarColor {
    RED,
    YELLOW
}
