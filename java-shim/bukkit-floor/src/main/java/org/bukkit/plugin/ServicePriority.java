package org.bukkit.plugin;

public enum ServicePriority {
    Lowest,
    Normal,
    Highest
}
