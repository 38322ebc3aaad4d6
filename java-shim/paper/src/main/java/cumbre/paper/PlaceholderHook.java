package cumbre.paper;

import cumbre.common.Placeholders;
import org.bukkit.entity.Player;
import org.bukkit.event.EventHandler;
import org.bukkit.event.Listener;
import org.bukkit.event.server.PluginEnableEvent;
import org.bukkit.plugin.Plugin;
import org.jspecify.annotations.Nullable;

/** PlaceholderAPI, if the server has it. Only {@link Expansion} names its classes, and it loads only then. */
final class PlaceholderHook implements Listener {
    static final String PLACEHOLDER_API = "PlaceholderAPI";

    private final Plugin plugin;
    private final Placeholders placeholders;
    private volatile @Nullable Expansion expansion;

    PlaceholderHook(Plugin plugin, Placeholders placeholders) {
        this.plugin = plugin;
        this.placeholders = placeholders;
    }

    /** A circle of soft dependencies can put PlaceholderAPI after Cumbre. */
    @EventHandler
    void onEnable(PluginEnableEvent event) {
        if (event.getPlugin().getName().equals(PLACEHOLDER_API)) {
            offer();
        }
    }

    void offer() {
        if (isRunning()) {
            var offered = new Expansion(plugin, placeholders);
            offered.register();
            expansion = offered;
        }
    }

    void withdraw() {
        Expansion offered = expansion;
        expansion = null;
        if (offered != null && isRunning()) {
            offered.unregister();
        }
    }

    /** Null if no plugin knows the name. */
    @Nullable
    String foreignValue(Player reader, String name) {
        return isRunning() ? Expansion.foreignValue(reader, name) : null;
    }

    private boolean isRunning() {
        return plugin.getServer().getPluginManager().isPluginEnabled(PLACEHOLDER_API);
    }
}
