package org.bukkit.boss;

public enum BarColor {
    YELLOW
}
