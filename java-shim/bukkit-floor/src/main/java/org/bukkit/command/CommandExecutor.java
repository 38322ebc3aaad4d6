package org.bukkit.command;

public interface CommandExecutor {}
