package cumbre.common;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * One player's placeholder values, or those that everyone shares, by slot. Reading takes no lock.
 *
 * <p>A renderer holds this object's monitor from {@link #expect} to {@link #keep}. So a value that was rendered just
 * before a change is stored before {@link #forget} clears it, never after.
 */
final class RenderedPlaceholders {
    static final int EVERY_TOPIC = -1;

    /** Makes a placeholder that has no topic go stale with {@link #EVERY_TOPIC} all the same. */
    private static final int ANY_PLACEHOLDER = Integer.MIN_VALUE;

    /** An {@code AtomicReferenceArray} would be one more object for each read to fetch. */
    private static final VarHandle SLOT = MethodHandles.arrayElementVarHandle(String[].class);

    private volatile String[] values = {};
    private int[] topicsBySlot = {};

    /** The topics of all that is kept or being rendered. Most blocks are broken with none of them, and take no lock. */
    private volatile int watched;

    @Nullable
    String get(int slot) {
        var current = values;
        return slot < current.length ? (String) SLOT.getVolatile(current, slot) : null;
    }

    /** Comes before the engine is asked for the value. */
    synchronized void expect(int slot, int topics) {
        if (slot >= topicsBySlot.length) {
            topicsBySlot = Arrays.copyOf(topicsBySlot, Math.max(slot + 1, 2 * topicsBySlot.length));
            values = Arrays.copyOf(values, topicsBySlot.length);
        }
        topicsBySlot[slot] = topics | ANY_PLACEHOLDER;
        watched |= topicsBySlot[slot];
    }

    synchronized void keep(int slot, String value) {
        SLOT.setRelease(values, slot, value);
    }

    void forget(int topics) {
        if ((watched & topics) != 0) {
            clear(topics);
        }
    }

    private synchronized void clear(int topics) {
        for (int slot = 0; slot < topicsBySlot.length; slot++) {
            if ((topicsBySlot[slot] & topics) != 0) {
                SLOT.setRelease(values, slot, (String) null);
            }
        }
        watched &= ~topics;
    }
}
