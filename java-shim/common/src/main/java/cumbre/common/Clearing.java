package cumbre.common;

import cumbre.protocol.Effect;
import java.util.BitSet;

/** Turns some blocks of an area to air. */
final class Clearing extends BlockChange {
    private final BitSet mask;
    private int next;

    Clearing(Effect.Clear clear, BlockQueue.Site site) {
        super(clear.world, clear.area, site);
        this.mask = BitSet.valueOf(clear.mask.content());
        this.next = mask.nextSetBit(0);
    }

    @Override
    boolean isDone() {
        return next < 0;
    }

    /** Air buries nobody. */
    @Override
    void beginSlice() {}

    @Override
    void write(int count) {
        for (int left = count; left > 0 && next >= 0; left--) {
            set(next, 0);
            next = mask.nextSetBit(next + 1);
        }
    }

    /** The engine waits for no answer. */
    @Override
    void report() {}
}
