package cumbre.common;

import java.util.Arrays;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;

/**
 * One player's placeholder values, or those that everyone shares, by id. Reading takes no lock.
 *
 * <p>A renderer holds this object's monitor from {@link #expect} to {@link #keep}. So a value that was rendered just
 * before a change is stored before {@link #forget} clears it, never after.
 */
final class RenderedPlaceholders {
    static final int EVERY_TOPIC = -1;

    /** Makes a placeholder that has no topic go stale with {@link #EVERY_TOPIC} all the same. */
    private static final int ANY_PLACEHOLDER = Integer.MIN_VALUE;

    private volatile AtomicReferenceArray<@Nullable String> values = new AtomicReferenceArray<>(0);
    private int[] topicsById = {};

    /** The topics of all that is kept or being rendered. Most blocks are broken with none of them, and take no lock. */
    private volatile int watched;

    @Nullable
    String get(int id) {
        var current = values;
        return id < current.length() ? current.get(id) : null;
    }

    /** Comes before the engine is asked for the value. */
    synchronized void expect(int id, int topics) {
        if (id >= topicsById.length) {
            var kept = new String[id + 1];
            Arrays.setAll(kept, this::get);
            values = new AtomicReferenceArray<>(kept);
            topicsById = Arrays.copyOf(topicsById, kept.length);
        }
        topicsById[id] = topics | ANY_PLACEHOLDER;
        watched |= topicsById[id];
    }

    synchronized void keep(int id, String value) {
        values.setRelease(id, value);
    }

    void forget(int topics) {
        if ((watched & topics) != 0) {
            clear(topics);
        }
    }

    private synchronized void clear(int topics) {
        for (int id = 0; id < topicsById.length; id++) {
            if ((topicsById[id] & topics) != 0) {
                values.setRelease(id, null);
            }
        }
        watched &= ~topics;
    }
}
