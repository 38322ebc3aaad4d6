package cumbre.paper;

import static cumbre.paper.Places.chunk;

import cumbre.paper.ChunkTickets.Column;
import cumbre.protocol.Cuboid;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.bukkit.World;
import org.jspecify.annotations.Nullable;

/** Keeps an area's chunks loaded while it is written. A block in an unloaded chunk would stop the server to load it. */
final class HeldChunks {
    private final ChunkTickets tickets;
    private final Fork fork;
    private final List<Column> columns = new ArrayList<>();
    private final Queue<Column> held = new ConcurrentLinkedQueue<>();
    private @Nullable CompletableFuture<?> loading;

    HeldChunks(ChunkTickets tickets, Fork fork, World world, Cuboid area) {
        this.tickets = tickets;
        this.fork = fork;
        for (int x = chunk(area.min.x); x <= chunk(area.max.x); x++) {
            for (int z = chunk(area.min.z); z <= chunk(area.max.z); z++) {
                columns.add(new Column(world, x, z));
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

    /** For a blast, which is nearly always beside a player: it takes no ticket unless a chunk is missing. */
    boolean holdIfMissing() {
        return (loading == null
                        && columns.stream().allMatch(column -> column.world().isChunkLoaded(column.x(), column.z())))
                || hold();
    }

    void release() {
        held.forEach(tickets::giveBack);
    }

    private CompletableFuture<?> load(Column column) {
        return fork.preloadChunk(column.world(), column.x(), column.z()).thenRun(() -> {
            tickets.take(column);
            held.add(column);
        });
    }
}
