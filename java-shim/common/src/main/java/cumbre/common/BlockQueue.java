package cumbre.common;

import cumbre.protocol.Effect;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongConsumer;
import java.util.function.LongSupplier;

/**
 * Writes bulk block changes, a slice on each tick. Each block gets its changes in the order given. The server's lane adds
 * and ticks, and each region writes its own changes, within a budget of its own.
 */
public final class BlockQueue {
    /** The palette of a {@link Site} that is cleared. */
    public static final List<String> AIR = List.of("air");

    /** For all that Cumbre's own task does in a tick. With its listeners, a busy one stays under 2 ms. */
    static final long BUDGET_NANOS = 1_200_000;

    /** However much of that has gone on other work. */
    static final long LEAST_NANOS = 250_000;

    /** Reading the clock costs about as much as skipping a block that is already right. */
    static final int BLOCKS_BETWEEN_CLOCK_READS = 16;

    private final List<BlockChange> changes = new ArrayList<>();
    private final LongSupplier nanoClock;
    private final LongConsumer written;
    private volatile long round;
    private volatile long allowance;

    /** An idle tick would cost a quarter more if it read the clock. */
    private boolean isUnderWay;

    private long begun;

    /** The place in a world that one change is written to. */
    public interface Site {
        /** Where the rest is called. */
        default Region region() {
            return Region.HERE;
        }

        /** False while its chunks are loading, or are not all in the one region. */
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

    public synchronized void add(Effect.Blocks blocks, Site site) {
        changes.add(new Fill(blocks, site, written));
    }

    /** It passes the fills of other places, or a blast would wait for a minute while a large mine resets. */
    public synchronized void add(Effect.Clear clear, Site site) {
        var clearing = new Clearing(clear, site);
        int place = changes.size();
        while (place > 0 && changes.get(place - 1) instanceof Fill fill && !fill.overlaps(clearing)) {
            place--;
        }
        changes.add(place, clearing);
    }

    /** Drops what was bound for a world that has unloaded. */
    public synchronized void forget(int world) {
        changes.removeIf(change -> change.world == world);
    }

    /** Comes before the rest of Cumbre's tick, whose time a change that is under way then leaves to it. */
    public void beginTick() {
        if (isUnderWay) {
            begun = nanoClock.getAsLong();
        }
    }

    public void tick() {
        List<BlockChange> waiting = waiting();
        if (waiting.isEmpty()) {
            isUnderWay = false;
            return;
        }
        allowance = Math.max(BUDGET_NANOS - (isUnderWay ? nanoClock.getAsLong() - begun : 0), LEAST_NANOS);
        long next = round + 1;
        round = next;
        for (BlockChange change : waiting) {
            if (change.lastRound != next && change.isCalled.compareAndSet(false, true)) {
                change.site.region().runOrSubmit(() -> writeSlice(change));
            }
        }
        isUnderWay = true;
    }

    private synchronized List<BlockChange> waiting() {
        return changes.isEmpty() ? List.of() : List.copyOf(changes);
    }

    private void writeSlice(BlockChange called) {
        called.isCalled.set(false);
        if (called.lastRound == round) {
            return;
        }
        long deadline = nanoClock.getAsLong() + allowance;
        // The answer to one change often brings the next.
        for (List<BlockChange> claimed = claim(); !claimed.isEmpty(); claimed = claim()) {
            for (BlockChange change : claimed) {
                if (!finishesBefore(deadline, change)) {
                    return;
                }
            }
        }
    }

    private boolean finishesBefore(long deadline, BlockChange change) {
        if (isWaiting(change)) {
            if (!change.site.isReady() || !writeUntil(deadline, change)) {
                return false;
            }
            change.report();
        }
        return isBefore(deadline);
    }

    /** This region's changes, but for those that have to wait for another region's. */
    private synchronized List<BlockChange> claim() {
        var claimed = new ArrayList<BlockChange>();
        var passed = new ArrayList<BlockChange>();
        for (BlockChange change : changes) {
            boolean isMine = change.site.region().isMine();
            if (isMine) {
                change.lastRound = round;
            }
            (isMine && (passed.isEmpty() || passed.stream().noneMatch(change::overlaps)) ? claimed : passed)
                    .add(change);
        }
        return claimed;
    }

    /** Other plugins hear of what a slice does, and can unload a world. */
    private synchronized boolean isWaiting(BlockChange change) {
        return changes.contains(change);
    }

    private synchronized boolean remove(BlockChange change) {
        return changes.remove(change);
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
            if (over && remove(change)) {
                change.site.release();
            }
        }
    }

    private boolean isBefore(long deadline) {
        return nanoClock.getAsLong() - deadline < 0;
    }
}
