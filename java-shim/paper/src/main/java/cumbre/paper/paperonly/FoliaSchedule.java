package cumbre.paper.paperonly;

import cumbre.common.Lane;
import cumbre.common.Region;
import cumbre.paper.Schedule;
import java.util.Optional;
import java.util.function.BiPredicate;
import org.bukkit.Location;
import org.bukkit.Server;
import org.bukkit.World;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Player;
import org.bukkit.event.Listener;
import org.bukkit.plugin.Plugin;

/** Folia's, where regions tick side by side, and a global one has the console. */
public record FoliaSchedule(Plugin plugin, Server server, Lane lane) implements Schedule {
    private static final long ONE_TICK = 1;

    public FoliaSchedule(Plugin plugin) {
        this(plugin, plugin.getServer(), new Lane(plugin.getServer()::isGlobalTickThread));
    }

    @Override
    public void start(Runnable tick) {
        server.getGlobalRegionScheduler().runAtFixedRate(plugin, task -> tick.run(), ONE_TICK, ONE_TICK);
    }

    @Override
    public boolean isGameThread() {
        return server.isPrimaryThread();
    }

    @Override
    public Lane laneOf(Player player, Runnable tick) {
        player.getScheduler().runAtFixedRate(plugin, task -> tick.run(), null, ONE_TICK, ONE_TICK);
        return new Lane(() -> owns(player));
    }

    @Override
    public Region regionAt(World world, int chunkX, int chunkZ) {
        return new Region() {
            @Override
            public boolean isMine() {
                return owns(world, chunkX, chunkZ, chunkX, chunkZ);
            }

            @Override
            public void submit(Runnable task) {
                if (plugin.isEnabled()) {
                    server.getRegionScheduler().execute(plugin, world, chunkX, chunkZ, task);
                }
            }
        };
    }

    @Override
    public boolean owns(Entity entity) {
        return server.isOwnedByCurrentRegion(entity);
    }

    @Override
    public boolean owns(World world, int minChunkX, int minChunkZ, int maxChunkX, int maxChunkZ) {
        return server.isOwnedByCurrentRegion(world, minChunkX, minChunkZ, maxChunkX, maxChunkZ);
    }

    /** The thread that stops the server owns everything but is in no region, so it cannot remove an entity. */
    @Override
    public void touch(Entity entity, Runnable task) {
        if (server.isStopping()) {
            return;
        }
        if (owns(entity)) {
            task.run();
        } else if (plugin.isEnabled()) {
            entity.getScheduler().execute(plugin, task, null, ONE_TICK);
        }
    }

    @Override
    public boolean teleport(Entity entity, Location to) {
        return server.isStopping() || entity.teleportAsync(to).getNow(true);
    }

    @Override
    public Optional<Listener> arrivals(BiPredicate<Player, Entity> isHiddenFrom) {
        return Optional.of(new Sightings(isHiddenFrom));
    }
}
