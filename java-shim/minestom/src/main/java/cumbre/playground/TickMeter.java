package cumbre.playground;

import cumbre.minestom.Meter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.LongSupplier;

/**
 * Adds up Cumbre's time on the tick's threads, which take turns. Work that other work sets off is counted once, as part
 * of the outer one.
 */
final class TickMeter implements Meter {
    private final Map<String, Spent> thisTick = new LinkedHashMap<>();
    private final BooleanSupplier isTickThread;
    private final LongSupplier wallClock;
    private final LongSupplier threadClock;
    private boolean isTiming;

    record Spent(String part, int calls, long wallNanos, long cpuNanos) {
        Spent plus(Spent more) {
            return new Spent(part, calls + more.calls, wallNanos + more.wallNanos, cpuNanos + more.cpuNanos);
        }
    }

    TickMeter(BooleanSupplier isTickThread, LongSupplier wallClock, LongSupplier threadClock) {
        this.isTickThread = isTickThread;
        this.wallClock = wallClock;
        this.threadClock = threadClock;
    }

    @Override
    public void run(String part, Runnable work) {
        if (!isTickThread.getAsBoolean() || isTiming) {
            work.run();
            return;
        }
        isTiming = true;
        // Reading a thread's clock is a system call, so it stays outside the wall time.
        long cpuStart = threadClock.getAsLong();
        long wallStart = wallClock.getAsLong();
        try {
            work.run();
        } finally {
            long wall = wallClock.getAsLong() - wallStart;
            long cpu = threadClock.getAsLong() - cpuStart;
            thisTick.merge(part, new Spent(part, 1, wall, cpu), Spent::plus);
            isTiming = false;
        }
    }

    List<Spent> endTick() {
        List<Spent> parts = List.copyOf(thisTick.values());
        thisTick.clear();
        return parts;
    }
}
