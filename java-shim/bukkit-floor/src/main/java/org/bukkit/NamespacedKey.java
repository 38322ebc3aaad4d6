package org.bukkit;

import org.bukkit.plugin.Plugin;

public final class NamespacedKey {
    public NamespacedKey(Plugin plugin, String key) {}
}
