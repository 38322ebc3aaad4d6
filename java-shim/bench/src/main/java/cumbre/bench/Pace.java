package cumbre.bench;

import java.util.concurrent.locks.LockSupport;

/** For work that the engine spreads over time by its own clock. */
final class Pace {
    static final long TICK_NANOS = 50_000_000;

    private Pace() {}

    static void waitUntil(long nanoTime) {
        while (nanoTime - System.nanoTime() > 0) {
            LockSupport.parkNanos(nanoTime - System.nanoTime());
        }
    }
}
