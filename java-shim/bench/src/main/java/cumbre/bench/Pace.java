package cumbre.bench;

import java.util.concurrent.locks.LockSupport;

/** For work that the engine spreads over time by its own clock. */
final class Pace {
    private Pace() {}

    static void waitUntil(long nanoTime) {
        while (nanoTime - System.nanoTime() > 0) {
            LockSupport.parkNanos(nanoTime - System.nanoTime());
        }
    }
}
