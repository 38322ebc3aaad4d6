package cumbre.paper;

import cumbre.common.BlockQueue;
import cumbre.protocol.Cuboid;
import cumbre.protocol.Effect;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import org.bukkit.World;
import org.bukkit.entity.Player;
import org.bukkit.plugin.Plugin;
import org.jspecify.annotations.Nullable;

/** Writes the engine's bulk block changes, a slice on each tick. */
final class Fills {
    private final Fork fork;
    private final Schedule schedule;
    private final GameNames names;
    private final ChunkTickets tickets;
    private final BlockQueue queue;

    Fills(Plugin plugin, Fork fork, Schedule schedule, GameNames names, LongConsumer written) {
        this.fork = fork;
        this.schedule = schedule;
        this.names = names;
        this.tickets = new ChunkTickets(plugin);
        this.queue = new BlockQueue(System::nanoTime, written);
    }

    void add(Effect.Blocks blocks, World world, Consumer<Player> toRefuge) {
        queue.add(blocks, site(world, blocks.area, blocks.palette, toRefuge));
    }

    void add(Effect.Clear clear, World world) {
        queue.add(clear, site(world, clear.area, BlockQueue.AIR, null));
    }

    void forget(int number, World world) {
        queue.forget(number);
        tickets.forget(world);
    }

    void beginTick() {
        queue.beginTick();
    }

    void tick() {
        queue.tick();
    }

    private FillSite site(World world, Cuboid area, List<String> palette, @Nullable Consumer<Player> toRefuge) {
        var blocks = palette.stream().map(names::material).toList();
        return new FillSite(schedule, world, area, blocks, new HeldChunks(tickets, fork, world, area), toRefuge);
    }
}
