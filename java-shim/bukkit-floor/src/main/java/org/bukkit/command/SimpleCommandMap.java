package org.bukkit.command;

import java.util.Map;

public abstract class SimpleCommandMap implements CommandMap {
    protected Map<String, Command> knownCommands;
}
