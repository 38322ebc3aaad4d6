package org.bukkit.plugin.java;

import java.io.File;
import java.util.logging.Logger;
import org.bukkit.Server;
import org.bukkit.command.PluginCommand;
import org.bukkit.plugin.Plugin;
import org.bukkit.plugin.PluginDescriptionFile;
import org.jspecify.annotations.Nullable;

public abstract class JavaPlugin implements Plugin {
    public void onLoad() {}

    public void onEnable() {}

    public void onDisable() {}

    public String getName() {
        throw new UnsupportedOperationException();
    }

    public Server getServer() {
        throw new UnsupportedOperationException();
    }

    public Logger getLogger() {
        throw new UnsupportedOperationException();
    }

    public PluginDescriptionFile getDescription() {
        throw new UnsupportedOperationException();
    }

    public File getDataFolder() {
        throw new UnsupportedOperationException();
    }

    public @Nullable PluginCommand getCommand(String name) {
        throw new UnsupportedOperationException();
    }

    public boolean isEnabled() {
        throw new UnsupportedOperationException();
    }
}
