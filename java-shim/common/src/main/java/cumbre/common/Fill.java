package cumbre.common;

import cumbre.protocol.Effect;
import java.util.function.LongConsumer;

/** Gives every block of an area its kind. */
final class Fill extends BlockChange {
    private final long ticket;
    private final byte[] cells;
    private final LongConsumer written;
    private int next;

    Fill(Effect.Blocks blocks, BlockQueue.Site site, LongConsumer written) {
        super(blocks.world, blocks.area, site);
        this.ticket = blocks.ticket;
        this.cells = blocks.cells.content();
        this.written = written;
    }

    @Override
    boolean isDone() {
        return next == cells.length;
    }

    /** On every tick, because a player can walk back in between two slices. */
    @Override
    void beginSlice() {
        site.evacuate();
    }

    @Override
    void write(int count) {
        for (int end = Math.min(next + count, cells.length); next < end; next++) {
            set(next, Byte.toUnsignedInt(cells[next]));
        }
    }

    @Override
    void report() {
        written.accept(ticket);
    }
}
