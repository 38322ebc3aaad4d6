package org.bukkit;

import org.bukkit.plugin.Plugin;

public final class NamespacedKey {
    public NamespacedKey(Plugin plugin, String key) {}

    @Override
    public String toString() {
        throw new UnsupportedOperationException();
    }
}
