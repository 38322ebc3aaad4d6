package cumbre.paper;

import cumbre.common.Lane;
import cumbre.common.Region;
import java.util.Optional;
import java.util.function.BiPredicate;
import org.bukkit.Location;
import org.bukkit.World;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Player;
import org.bukkit.event.Listener;
import org.bukkit.plugin.Plugin;

/** Paper's and Spigot's, where one thread has the whole game. */
record MainThreadSchedule(Plugin plugin, Lane lane) implements Schedule {
    MainThreadSchedule(Plugin plugin) {
        this(plugin, new Lane(plugin.getServer()::isPrimaryThread));
    }

    @Override
    public void start(Runnable tick) {
        plugin.getServer().getScheduler().runTaskTimer(plugin, tick, 0, 1);
    }

    @Override
    public boolean isGameThread() {
        return lane.isMine();
    }

    @Override
    public Lane laneOf(Player player, Runnable tick) {
        return lane;
    }

    @Override
    public Region regionAt(World world, int chunkX, int chunkZ) {
        return lane;
    }

    @Override
    public boolean owns(Entity entity) {
        return true;
    }

    @Override
    public boolean owns(World world, int minChunkX, int minChunkZ, int maxChunkX, int maxChunkZ) {
        return true;
    }

    @Override
    public void touch(Entity entity, Runnable task) {
        task.run();
    }

    @Override
    public boolean teleport(Entity entity, Location to) {
        return entity.teleport(to);
    }

    @Override
    public Optional<Listener> arrivals(BiPredicate<Player, Entity> isHiddenFrom) {
        return Optional.empty();
    }
}
