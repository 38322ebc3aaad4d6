package cumbre.common;

import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** A region that Cumbre ticks, with the effects and tasks that wait for its thread: the server's, or one player's. */
public final class Lane implements Region {
    private final BooleanSupplier ownership;
    private final Queue<Runnable> effects = new ConcurrentLinkedQueue<>();
    private final Queue<Runnable> tasks = new ConcurrentLinkedQueue<>();

    /** Some hosts let several threads at the whole game. */
    private final AtomicBoolean busy = new AtomicBoolean();

    private volatile @Nullable Lane heir;

    /** {@code ownership} answers {@link #isMine}. */
    public Lane(BooleanSupplier ownership) {
        this.ownership = ownership;
    }

    @Override
    public boolean isMine() {
        return ownership.getAsBoolean();
    }

    @Override
    public void submit(Runnable task) {
        tasks.add(task);
        handOver();
    }

    void post(Runnable effect) {
        effects.add(effect);
        handOver();
    }

    boolean hasEffects() {
        return !effects.isEmpty();
    }

    /** Those that wait now, and none that they set off. */
    void applyEffects() {
        if (busy.compareAndSet(false, true)) {
            try {
                runWaiting(effects);
            } finally {
                busy.set(false);
            }
        }
    }

    void runTasks() {
        runWaiting(tasks);
    }

    /** Nothing ticks the lane of a player who has left, and the engine still waits for the answers to its questions. */
    void leaveTo(Lane successor) {
        if (!equals(successor)) {
            heir = successor;
            handOver();
        }
    }

    /** A teleport can take a player from this thread between one piece of work and the next. */
    private void runWaiting(Queue<Runnable> waiting) {
        for (int left = waiting.size(); left > 0 && isMine(); left--) {
            Runnable next = waiting.poll();
            if (next != null) {
                next.run();
            }
        }
    }

    private void handOver() {
        Lane successor = heir;
        if (successor != null) {
            synchronized (this) {
                move(effects, successor.effects);
                move(tasks, successor.tasks);
            }
        }
    }

    private static void move(Queue<Runnable> from, Queue<Runnable> to) {
        for (Runnable next = from.poll(); next != null; next = from.poll()) {
            to.add(next);
        }
    }
}
