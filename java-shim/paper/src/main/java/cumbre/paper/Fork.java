package cumbre.paper;

import cumbre.paper.paperonly.PaperFork;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.bukkit.NamespacedKey;
import org.bukkit.Server;
import org.bukkit.World;
import org.bukkit.block.Block;
import org.bukkit.block.BlockState;
import org.bukkit.command.Command;
import org.bukkit.command.CommandMap;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Player;
import org.bukkit.event.Listener;
import org.bukkit.inventory.ItemStack;
import org.bukkit.inventory.meta.ItemMeta;
import org.bukkit.persistence.PersistentDataType;
import org.jspecify.annotations.Nullable;

/** What Paper has in its API and Spigot does not. */
public interface Fork {
    static Fork of(Server server) {
        try {
            Class.forName("io.papermc.paper.ServerBuildInfo");
            return new PaperFork(server);
        } catch (ClassNotFoundException notPaper) {
            return new SpigotFork(server);
        }
    }

    CommandMap commandMap();

    /** The server's own map of labels, which is the only way to take a command back. */
    Map<String, Command> knownCommands();

    /** Makes a change to the command map known to the server's dispatcher and to clients. */
    void publishCommands(Schedule schedule);

    Chat chat();

    /** Completes on the chunk's thread, once as much of the loading as can be done elsewhere has been. */
    CompletableFuture<?> preloadChunk(World world, int x, int z);

    /** A value in an item's persistent data. Getting an item's meta copies it, so that is avoided where it can be. */
    <P, C> @Nullable C stored(ItemStack stack, NamespacedKey key, PersistentDataType<P, C> type);

    /** Adds a last line, and removes the one at {@code old} unless that is negative. Spigot has the rest only as § text. */
    void replaceLoreLine(ItemMeta meta, int old, String line);

    /** Spigot has only a snapshot, for which it saves and loads all that the block holds. */
    BlockState liveState(Block block);

    /** Tells of changes that commands and other plugins make too. On Spigot only the sweep finds those. */
    Optional<Listener> armorChanges(Consumer<Player> notice);

    /** Keeps hoppers and droppers from composting some items. */
    Listener composters(Predicate<ItemStack> isKept);

    /** Spigot tells an entity's coordinates only in a new {@code Location}. */
    double x(Entity entity);

    double y(Entity entity);

    double z(Entity entity);

    float yaw(Entity entity);

    float pitch(Entity entity);
}
