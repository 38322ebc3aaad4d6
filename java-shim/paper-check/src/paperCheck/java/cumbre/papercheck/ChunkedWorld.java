package cumbre.papercheck;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.bukkit.Chunk;
import org.bukkit.plugin.Plugin;
import org.mockbukkit.mockbukkit.world.WorldMock;

/** A world that records chunk tickets and loads chunks in the background, neither of which MockBukkit does. */
final class ChunkedWorld extends WorldMock {
    private final Set<Column> held = new HashSet<>();
    private final List<Column> everHeld = new ArrayList<>();
    private CompletableFuture<Void> disk = CompletableFuture.completedFuture(null);

    record Column(int x, int z) {}

    ChunkedWorld(String name) {
        setName(name);
    }

    /** No chunk loads until the result is completed. */
    CompletableFuture<Void> stallChunks() {
        disk = new CompletableFuture<>();
        return disk;
    }

    Set<Column> held() {
        return Set.copyOf(held);
    }

    List<Column> everHeld() {
        return List.copyOf(everHeld);
    }

    @Override
    public CompletableFuture<Chunk> getChunkAtAsync(int x, int z) {
        return disk.thenApply(read -> getChunkAt(x, z));
    }

    @Override
    public boolean addPluginChunkTicket(int x, int z, Plugin plugin) {
        everHeld.add(new Column(x, z));
        return held.add(new Column(x, z));
    }

    @Override
    public boolean removePluginChunkTicket(int x, int z, Plugin plugin) {
        return held.remove(new Column(x, z));
    }
}
