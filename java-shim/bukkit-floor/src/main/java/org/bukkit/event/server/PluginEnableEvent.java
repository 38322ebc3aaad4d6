package org.bukkit.event.server;

import org.bukkit.event.Event;
import org.bukkit.plugin.Plugin;

public abstract class PluginEnableEvent extends Event {
    public abstract Plugin getPlugin();
}
