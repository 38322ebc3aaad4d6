package cumbre.paper;

import cumbre.common.Lane;
import cumbre.common.Region;
import cumbre.paper.paperonly.FoliaSchedule;
import java.util.Optional;
import java.util.function.BiPredicate;
import org.bukkit.Location;
import org.bukkit.World;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Player;
import org.bukkit.event.Listener;
import org.bukkit.plugin.Plugin;

/** Which thread may touch what. Nothing else in the plugin knows the server's schedulers or its threads. */
public interface Schedule {
    static Schedule of(Plugin plugin) {
        try {
            Class.forName("io.papermc.paper.threadedregions.RegionizedServer");
            return new FoliaSchedule(plugin);
        } catch (ClassNotFoundException notFolia) {
            return new MainThreadSchedule(plugin);
        }
    }

    /** Has the thread of {@link #lane} run {@code tick} on every tick. */
    void start(Runnable tick);

    /** Whether the caller is one of the threads that tick the game. */
    boolean isGameThread();

    /** The console's, and that of all else that has no place. */
    Lane lane();

    /** Where a player has a lane of their own, this has its thread run {@code tick} on every tick until they leave. */
    Lane laneOf(Player player, Runnable tick);

    Region regionAt(World world, int chunkX, int chunkZ);

    /** Of a game thread: whether it may touch the entity. Anyone may ask for its UUID. */
    boolean owns(Entity entity);

    /** Of a game thread: whether it may touch all these chunks. */
    boolean owns(World world, int minChunkX, int minChunkZ, int maxChunkX, int maxChunkZ);

    /** Runs a task where the entity is: now, or in its next tick. Never if it is gone by then. */
    void touch(Entity entity, Runnable task);

    /** For an entity that the caller owns, and may then own no longer. False if the server refuses at once. */
    boolean teleport(Entity entity, Location to);

    /** Keeps entities from players who arrive from another region, where nothing could be hidden from them. */
    Optional<Listener> arrivals(BiPredicate<Player, Entity> isHiddenFrom);
}
