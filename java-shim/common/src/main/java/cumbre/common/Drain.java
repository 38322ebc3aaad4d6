package cumbre.common;

import cumbre.protocol.Declaration;
import cumbre.protocol.Effect;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/** Applies the engine's effects in order: on one thread at a time, and never from inside another effect. */
final class Drain {
    /** An owner's commands can set each other off without end. What is left then waits for the next tick. */
    static final int MOST_ROUNDS = 32;

    private final Core core;
    private final AtomicBoolean busy = new AtomicBoolean();
    private final Queue<Effect> fetched = new ArrayDeque<>();
    private volatile boolean wanted;
    private volatile @Nullable Effects effects;

    Drain(Core core) {
        this.core = core;
    }

    /** Only before {@link #into}. The declaration is applied later all the same. */
    Declaration firstDeclaration() {
        fetched.addAll(core.drain());
        if (fetched.peek() instanceof Effect.Declare first) {
            return first.declaration;
        }
        throw new IllegalStateException("The engine's first effect is not a declaration");
    }

    void into(Effects destination) {
        effects = destination;
    }

    void run() {
        Effects destination = effects;
        if (destination == null || !destination.host().mayApplyEffects()) {
            return;
        }
        wanted = true;
        for (int round = 0; round < MOST_ROUNDS && wanted && busy.compareAndSet(false, true); round++) {
            try {
                wanted = false;
                fetched.addAll(core.drain());
                while (!fetched.isEmpty()) {
                    destination.apply(fetched.remove());
                }
            } finally {
                busy.set(false);
            }
        }
    }

    /** No tick follows these. A thread that may not touch the game, such as a watchdog's, still writes the log. */
    void finish(List<Effect> last) {
        Effects destination = effects;
        if (destination != null) {
            boolean everything = destination.host().mayApplyEffects();
            last.stream()
                    .filter(effect -> everything || effect instanceof Effect.Log)
                    .forEach(destination::apply);
        }
    }
}
