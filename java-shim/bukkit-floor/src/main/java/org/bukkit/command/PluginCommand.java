package org.bukkit.command;

public final class PluginCommand {
    public void setExecutor(CommandExecutor executor) {}
}
