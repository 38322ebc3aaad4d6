package org.bukkit.command;

import java.util.Map;

public interface CommandMap {
    boolean register(String label, String prefix, Command command);

    /** Not on Spigot: for the paperonly package alone. */
    Map<String, Command> getKnownCommands();
}
