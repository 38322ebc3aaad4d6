package org.bukkit.boss;

public enum BarStyle {
    SOLID
}
