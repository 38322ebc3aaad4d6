package org.bukkit.event;

import org.bukkit.plugin.RegisteredListener;

public class HandlerList {
    /** The plugin's unit tests run on these declarations, and each tick asks a list that no mock can stand in for. */
    public RegisteredListener[] getRegisteredListeners() {
        return new RegisteredListener[0];
    }
}
