package org.bukkit.command;

import org.bukkit.plugin.Plugin;

public interface PluginIdentifiableCommand {
    Plugin getPlugin();
}
