package cumbre.api.paper;

import org.bukkit.plugin.Plugin;

/** The way in for a plugin that adds to the game. It comes from the services manager. Any thread may call. */
public interface Addons {
    /**
     * Looks up what a plugin adds through. Call it each time that the plugin is enabled.
     *
     * @param plugin the caller
     * @return the same one for as long as the plugin stays enabled
     */
    Addon of(Plugin plugin);
}
