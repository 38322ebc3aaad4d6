package cumbre.common;

import cumbre.protocol.Cuboid;
import cumbre.protocol.Effect;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.LongConsumer;
import java.util.function.LongSupplier;

/** Writes bulk block changes in the order given, a slice on each tick. It belongs to the one thread that ticks it. */
public final class BlockQueue {
    static final long BUDGET_NANOS = 2_000_000;

    /** Reading the clock costs about as much as skipping a block that is already right. */
    static final int BLOCKS_BETWEEN_CLOCK_READS = 16;

    private final Deque<Fill> fills = new ArrayDeque<>();
    private final LongSupplier nanoClock;
    private final LongConsumer written;

    /** The place in a world that one {@link Effect.Blocks} fills. */
    public interface Site {
        /** False while its chunks are loading. */
        boolean isReady();

        /** Moves whoever is inside the area to its refuge. */
        void evacuate();

        void set(int x, int y, int z, int paletteIndex);
    }

    /** {@code written} is given the ticket of each change, once all of it is in the world. */
    public BlockQueue(LongSupplier nanoClock, LongConsumer written) {
        this.nanoClock = nanoClock;
        this.written = written;
    }

    public void add(Effect.Blocks blocks, Site site) {
        fills.add(new Fill(blocks, site));
    }

    /** Drops what was bound for a world that has unloaded. */
    public void forget(int world) {
        fills.removeIf(fill -> fill.world == world);
    }

    public void tick() {
        if (fills.isEmpty()) {
            return;
        }
        long deadline = nanoClock.getAsLong() + BUDGET_NANOS;
        do {
            Fill fill = fills.element();
            if (!fill.site.isReady()) {
                return;
            }
            // Out of the queue while it runs, so that one which throws does not hold up the rest for ever.
            fills.remove();
            if (!writeUntil(deadline, fill)) {
                fills.addFirst(fill);
                return;
            }
            written.accept(fill.ticket);
        } while (!fills.isEmpty() && isBefore(deadline));
    }

    private boolean writeUntil(long deadline, Fill fill) {
        // On every tick, because a player can walk back in between two slices.
        fill.site.evacuate();
        do {
            fill.write(BLOCKS_BETWEEN_CLOCK_READS);
        } while (!fill.isDone() && isBefore(deadline));
        return fill.isDone();
    }

    private boolean isBefore(long deadline) {
        return nanoClock.getAsLong() - deadline < 0;
    }

    private static final class Fill {
        private final long ticket;
        private final int world;
        private final Cuboid area;
        private final byte[] cells;
        private final Site site;
        private int next;

        Fill(Effect.Blocks blocks, Site site) {
            this.ticket = blocks.ticket;
            this.world = blocks.world;
            this.area = blocks.area;
            this.cells = blocks.cells.content();
            this.site = site;
        }

        boolean isDone() {
            return next == cells.length;
        }

        void write(int count) {
            int width = area.max.x - area.min.x + 1;
            int depth = area.max.z - area.min.z + 1;
            for (int end = Math.min(next + count, cells.length); next < end; next++) {
                int row = next / width;
                site.set(
                        area.min.x + next % width,
                        area.min.y + row / depth,
                        area.min.z + row % depth,
                        Byte.toUnsignedInt(cells[next]));
            }
        }
    }
}
