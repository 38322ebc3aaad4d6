package cumbre.common;

import cumbre.protocol.Declaration;
import cumbre.protocol.Effect;
import cumbre.protocol.Hot;
import java.util.ArrayDeque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Sorts the engine's effects into their lanes, in order and under a lock. Then, with no lock held, it applies those of
 * the caller's own lanes, and never from inside another effect. The rest wait for their lane's tick.
 */
final class Drain {
    /** An owner's commands can set each other off without end. What is left then waits for the next tick. */
    static final int MOST_ROUNDS = 32;

    private final Core core;
    private final Queue<Effect> fetched = new ArrayDeque<>();

    @SuppressWarnings("ThreadLocalUsage") // A static one would keep the plugin's classes after it is disabled.
    private final ThreadLocal<Shift> shifts = ThreadLocal.withInitial(Shift::new);

    /** Whether a caller has had to leave effects in the engine. */
    private volatile boolean isBehind;

    private volatile @Nullable Effects effects;

    /** What one thread is in the middle of. */
    private static final class Shift {
        final Set<Lane> due = new LinkedHashSet<>();
        boolean isApplying;
        boolean isHolding;
    }

    Drain(Core core) {
        this.core = core;
    }

    /** Only before {@link #into}. The declaration is applied later all the same. */
    synchronized Declaration firstDeclaration() {
        fetched.addAll(core.drain());
        if (fetched.peek() instanceof Effect.Declare first) {
            return first.declaration;
        }
        throw new IllegalStateException("The engine's first effect is not a declaration");
    }

    void into(Effects destination) {
        effects = destination;
    }

    Host host() {
        return Objects.requireNonNull(effects, "No host is attached").host();
    }

    /** Does what the result of a call asks for, and returns it. */
    int settle(@Nullable PlayerView caller, int result) {
        if (caller != null) {
            caller.placeholders.forget(result >>> Hot.TOPICS_SHIFT);
        }
        if ((result & Hot.EFFECTS_WAIT) != 0) {
            run();
        }
        return result;
    }

    boolean hold(boolean hold) {
        Shift shift = shifts.get();
        boolean before = shift.isHolding;
        shift.isHolding = hold;
        return before;
    }

    void run() {
        Effects destination = effects;
        if (destination == null || !mayApply(destination)) {
            isBehind = true;
            return;
        }
        synchronized (this) {
            sort(core.drain(), destination);
            isBehind = false;
        }
        apply(destination.host().lane());
    }

    /** Applies what other threads, and earlier ticks, have left in a lane. */
    void catchUp(Lane lane) {
        if (isBehind) {
            run();
        }
        Effects destination = effects;
        if (lane.hasEffects() && destination != null && mayApply(destination)) {
            apply(lane);
        }
    }

    /** No tick follows these. A thread that may not touch the game, such as a watchdog's, still writes the log. */
    void finish(List<Effect> last) {
        Effects destination = effects;
        if (destination != null) {
            synchronized (this) {
                sort(last, destination);
            }
            apply(destination.host().lane());
        }
    }

    /** For {@link Effects}, while it sorts. */
    void post(Lane lane, Runnable effect) {
        lane.post(effect);
        if (lane.isMine()) {
            shifts.get().due.add(lane);
        }
    }

    private boolean mayApply(Effects destination) {
        return destination.host().mayApplyEffects() && !shifts.get().isHolding;
    }

    private void sort(List<Effect> fresh, Effects destination) {
        fetched.addAll(fresh);
        while (!fetched.isEmpty()) {
            destination.sort(fetched.remove());
        }
    }

    private void apply(Lane lane) {
        Shift shift = shifts.get();
        shift.due.add(lane);
        if (shift.isApplying) {
            return;
        }
        shift.isApplying = true;
        try {
            for (int round = 0; round < MOST_ROUNDS && !shift.due.isEmpty(); round++) {
                List<Lane> due = List.copyOf(shift.due);
                shift.due.clear();
                due.forEach(Lane::applyEffects);
            }
        } finally {
            shift.isApplying = false;
            shift.due.clear();
        }
    }
}
