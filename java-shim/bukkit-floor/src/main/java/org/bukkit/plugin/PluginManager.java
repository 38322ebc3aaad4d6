package org.bukkit.plugin;

import org.bukkit.event.Event;
import org.bukkit.event.Listener;
import org.bukkit.permissions.Permission;
import org.jspecify.annotations.Nullable;

public interface PluginManager {
    void registerEvents(Listener listener, Plugin plugin);

    boolean isPluginEnabled(String name);

    void disablePlugin(Plugin plugin);

    @Nullable
    Permission getPermission(String node);

    void addPermission(Permission permission);

    void removePermission(Permission permission);

    @Nullable
    Plugin getPlugin(String name);

    void callEvent(Event event);
}
