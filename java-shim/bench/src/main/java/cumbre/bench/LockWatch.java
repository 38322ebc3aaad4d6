package cumbre.bench;

import cumbre.common.Engine;
import cumbre.protocol.Hot;

/** A thread that keeps making a cheap call which takes the engine's lock, and so waits for whoever else holds it. */
final class LockWatch implements AutoCloseable {
    /** Without a pause it would keep the lock from those whom it watches. A wait is short of a hold by at most this. */
    private static final long PAUSE_NANOS = 10_000;

    private final Thread thread;
    private volatile boolean watching = true;
    private volatile long longestNanos;

    LockWatch(Engine engine) {
        thread = Thread.ofPlatform().name("lock-watch").daemon().start(() -> watch(engine));
        while (longestNanos == 0) {
            Thread.onSpinWait();
        }
    }

    long longestNanos() {
        return longestNanos;
    }

    private void watch(Engine engine) {
        long longest = 0;
        while (watching) {
            long before = System.nanoTime();
            // Unlike most calls, a hit applies no effects on its caller's thread.
            engine.hit(null, null, Hot.MELEE, 1);
            long after = System.nanoTime();
            longest = Math.max(longest, after - before);
            longestNanos = longest;
            while (System.nanoTime() - after < PAUSE_NANOS) {
                Thread.onSpinWait();
            }
        }
    }

    @Override
    public void close() {
        watching = false;
        try {
            thread.join();
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
