package cumbre.paper;

import cumbre.common.BlockQueue;
import cumbre.protocol.Effect;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import org.bukkit.World;
import org.bukkit.entity.Player;
import org.bukkit.plugin.Plugin;

/** Writes the engine's bulk block changes, a slice on each tick. */
final class Fills {
    private final Plugin plugin;
    private final Fork fork;
    private final GameNames names;
    private final BlockQueue queue;
    private final Map<Long, Pending> pending = new HashMap<>();

    private record Pending(int world, HeldChunks chunks) {}

    Fills(Plugin plugin, Fork fork, GameNames names, LongConsumer written) {
        this.plugin = plugin;
        this.fork = fork;
        this.names = names;
        this.queue = new BlockQueue(System::nanoTime, ticket -> {
            Objects.requireNonNull(pending.remove(ticket)).chunks().release();
            written.accept(ticket);
        });
    }

    void add(Effect.Blocks blocks, World world, Consumer<Player> toRefuge) {
        var palette = blocks.palette.stream().map(names::material).toList();
        var chunks = new HeldChunks(plugin, fork, world, blocks.area);
        queue.add(blocks, new FillSite(world, blocks.area, palette, chunks, toRefuge));
        pending.put(blocks.ticket, new Pending(blocks.world, chunks));
    }

    void forget(int world) {
        queue.forget(world);
        pending.values().removeIf(fill -> fill.world() == world);
    }

    void tick() {
        queue.tick();
    }
}
