package cumbre.paper;

import cumbre.common.Engine;
import cumbre.protocol.Spot;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.bukkit.Location;
import org.bukkit.World;
import org.bukkit.entity.Player;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.world.WorldLoadEvent;
import org.bukkit.event.world.WorldUnloadEvent;
import org.jspecify.annotations.Nullable;

/** Numbers the loaded worlds. No number is used twice, so a late effect cannot land in another world. */
final class Worlds implements Listener {
    private static final int UNNUMBERED = -1;

    private final Engine engine;
    private final Schedule schedule;
    private final Fills fills;
    private final Map<World, Integer> numbers = new ConcurrentHashMap<>();
    private final Map<Integer, World> worlds = new ConcurrentHashMap<>();
    private int next;

    Worlds(Engine engine, Schedule schedule, Fills fills) {
        this.engine = engine;
        this.schedule = schedule;
        this.fills = fills;
    }

    @EventHandler(priority = EventPriority.LOWEST)
    void onLoad(WorldLoadEvent event) {
        add(event.getWorld());
    }

    @EventHandler(priority = EventPriority.MONITOR, ignoreCancelled = true)
    void onUnload(WorldUnloadEvent event) {
        Integer number = numbers.remove(event.getWorld());
        if (number != null) {
            worlds.remove(number);
            fills.forget(number, event.getWorld());
            engine.worldUnloaded(number);
        }
    }

    void add(World world) {
        if (numbers.putIfAbsent(world, next) == null) {
            int number = next++;
            worlds.put(number, world);
            engine.worldLoaded(number, world.getName(), world.getMinHeight(), world.getMaxHeight() - 1);
        }
    }

    int number(World world) {
        return numbers.getOrDefault(world, UNNUMBERED);
    }

    @Nullable
    World find(int number) {
        return worlds.get(number);
    }

    void teleport(Player player, Spot to) {
        World world = find(to.world);
        if (world == null) {
            return;
        }
        Location facing = player.getLocation();
        Location place = Places.location(world, to, facing.getYaw(), facing.getPitch());
        // Older servers refuse to move a player who carries something, such as another plugin's name tag.
        if (!schedule.teleport(player, place) && player.eject()) {
            schedule.teleport(player, place);
        }
    }
}
