package cumbre.common;

import cumbre.protocol.Effect;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongConsumer;
import java.util.function.LongSupplier;

/**
 * Writes bulk block changes, a slice on each tick. Each block gets its changes in the order given. It belongs to the
 * one thread that ticks it.
 */
public final class BlockQueue {
    /** The palette of a {@link Site} that is cleared. */
    public static final List<String> AIR = List.of("air");

    /** What is left of 2 ms is for the blocks that follow the last reading of the clock. */
    static final long BUDGET_NANOS = 1_800_000;

    /** Reading the clock costs about as much as skipping a block that is already right. */
    static final int BLOCKS_BETWEEN_CLOCK_READS = 16;

    private final List<BlockChange> changes = new ArrayList<>();
    private final LongSupplier nanoClock;
    private final LongConsumer written;

    /** The place in a world that one change is written to. */
    public interface Site {
        /** False while its chunks are loading. */
        boolean isReady();

        /** Moves whoever is inside the area to its refuge. Never asked of a site that is cleared. */
        void evacuate();

        void set(int x, int y, int z, int paletteIndex);

        /** Nothing more will be written to it, though its world is still there. */
        default void release() {}
    }

    /** {@code written} is given the ticket of each {@link Effect.Blocks}, once all of it is in the world. */
    public BlockQueue(LongSupplier nanoClock, LongConsumer written) {
        this.nanoClock = nanoClock;
        this.written = written;
    }

    public void add(Effect.Blocks blocks, Site site) {
        changes.add(new Fill(blocks, site, written));
    }

    /** It passes the fills of other places, or a blast would wait for a minute while a large mine resets. */
    public void add(Effect.Clear clear, Site site) {
        var clearing = new Clearing(clear, site);
        int place = changes.size();
        while (place > 0 && changes.get(place - 1) instanceof Fill fill && !fill.overlaps(clearing)) {
            place--;
        }
        changes.add(place, clearing);
    }

    /** Drops what was bound for a world that has unloaded. */
    public void forget(int world) {
        changes.removeIf(change -> change.world == world);
    }

    public void tick() {
        if (changes.isEmpty()) {
            return;
        }
        long deadline = nanoClock.getAsLong() + BUDGET_NANOS;
        do {
            BlockChange change = changes.getFirst();
            if (!change.site.isReady() || !writeUntil(deadline, change)) {
                return;
            }
            change.report();
        } while (!changes.isEmpty() && isBefore(deadline));
    }

    private boolean writeUntil(long deadline, BlockChange change) {
        // One that throws is over too, or it would hold up the rest for ever.
        boolean over = true;
        try {
            change.beginSlice();
            do {
                change.write(BLOCKS_BETWEEN_CLOCK_READS);
            } while (!change.isDone() && isBefore(deadline));
            over = change.isDone();
            return over;
        } finally {
            if (over && changes.remove(change)) {
                change.site.release();
            }
        }
    }

    private boolean isBefore(long deadline) {
        return nanoClock.getAsLong() - deadline < 0;
    }
}
