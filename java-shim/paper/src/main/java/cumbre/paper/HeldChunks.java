package cumbre.paper;

import cumbre.protocol.Cuboid;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.bukkit.World;
import org.bukkit.plugin.Plugin;
import org.jspecify.annotations.Nullable;

/** Keeps an area's chunks loaded while it is written. A block in an unloaded chunk would stop the server to load it. */
final class HeldChunks {
    private static final int CHUNK_BITS = 4;

    private final Plugin plugin;
    private final Fork fork;
    private final World world;
    private final List<Column> columns = new ArrayList<>();
    private @Nullable CompletableFuture<?> loading;

    private record Column(int x, int z) {}

    HeldChunks(Plugin plugin, Fork fork, World world, Cuboid area) {
        this.plugin = plugin;
        this.fork = fork;
        this.world = world;
        for (int x = area.min.x >> CHUNK_BITS; x <= area.max.x >> CHUNK_BITS; x++) {
            for (int z = area.min.z >> CHUNK_BITS; z <= area.max.z >> CHUNK_BITS; z++) {
                columns.add(new Column(x, z));
            }
        }
    }

    /** The first call starts the loading. Returns whether it has ended. */
    boolean hold() {
        if (loading == null) {
            loading = CompletableFuture.allOf(columns.stream().map(this::load).toArray(CompletableFuture<?>[]::new));
        }
        return loading.isDone();
    }

    void release() {
        columns.forEach(column -> world.removePluginChunkTicket(column.x(), column.z(), plugin));
    }

    private CompletableFuture<?> load(Column column) {
        return fork.preloadChunk(world, column.x(), column.z())
                .thenRun(() -> world.addPluginChunkTicket(column.x(), column.z(), plugin));
    }
}
