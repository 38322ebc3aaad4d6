package cumbre.paper;

import cumbre.api.paper.Addon;
import cumbre.api.paper.Addons;
import cumbre.api.paper.EnchantCallback;
import cumbre.common.Engine;
import cumbre.common.Wire;
import cumbre.protocol.Effect;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.logging.Level;
import org.bukkit.World;
import org.bukkit.block.Block;
import org.bukkit.entity.Player;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.server.PluginDisableEvent;
import org.bukkit.plugin.Plugin;

/** The plugins that add to the game, each until it is disabled. */
final class EnabledAddons implements Addons, Listener {
    private final Plugin cumbre;
    private final Engine engine;
    private final Worlds worlds;
    private final Map<String, PaperAddon> addons = new ConcurrentHashMap<>();

    EnabledAddons(Plugin cumbre, Engine engine, Worlds worlds) {
        this.cumbre = cumbre;
        this.engine = engine;
        this.worlds = worlds;
    }

    /** A plugin's {@code onDisable} runs after the event, so nothing would retract what it added there. */
    @Override
    public Addon of(Plugin plugin) {
        if (plugin.isEnabled()) {
            return addons.computeIfAbsent(plugin.getName(), this::addon);
        }
        PaperAddon ended = addon(plugin.getName());
        ended.retract();
        return ended;
    }

    @EventHandler(priority = EventPriority.MONITOR)
    void onDisable(PluginDisableEvent event) {
        PaperAddon addon = addons.remove(event.getPlugin().getName());
        if (addon != null) {
            addon.retract();
        }
    }

    void fire(Effect.EnchantFired firing) {
        Player miner = cumbre.getServer().getPlayer(Wire.uuid(firing.player));
        World world = worlds.find(firing.world);
        if (miner == null || world == null) {
            return;
        }
        Block block = world.getBlockAt(firing.at.x, firing.at.y, firing.at.z);
        addons.forEach((name, addon) -> {
            EnchantCallback callback = addon.callback(firing.enchant);
            try {
                if (callback != null) {
                    callback.fired(miner, firing.level, block);
                }
            } catch (Throwable failure) {
                cumbre.getLogger().log(Level.SEVERE, name + "'s enchant " + firing.enchant + " failed", failure);
            }
        });
    }

    private PaperAddon addon(String name) {
        return new PaperAddon(engine.additions(name));
    }
}
