package org.bukkit.plugin;

public final class PluginDescriptionFile {
    public String getVersion() {
        throw new UnsupportedOperationException();
    }
}
