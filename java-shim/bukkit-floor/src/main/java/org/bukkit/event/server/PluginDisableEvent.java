package org.bukkit.event.server;

import org.bukkit.event.Event;
import org.bukkit.plugin.Plugin;

public abstract class PluginDisableEvent extends Event {
    public abstract Plugin getPlugin();
}
