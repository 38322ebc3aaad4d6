package cumbre.papercheck;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Takes the median round of a workload. JMH would start a JVM, and so a server, for each row. */
final class Stopwatch {
    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    private static final Duration WARMING = Duration.ofMillis(1200);
    private static final Duration MEASURING = Duration.ofMillis(400);
    private static final int FEWEST_ROUNDS = 15;

    /** Of one operation. */
    record Cost(double nanos, double bytes, double itemReads) {}

    private Stopwatch() {}

    static Cost time(Workload workload) {
        rounds(workload, WARMING);
        List<Cost> rounds = rounds(workload, MEASURING);
        workload.verify().run();
        rounds.sort(Comparator.comparingDouble(Cost::nanos));
        return rounds.get(rounds.size() / 2);
    }

    private static List<Cost> rounds(Workload workload, Duration length) {
        var rounds = new ArrayList<Cost>();
        long end = System.nanoTime() + length.toNanos();
        while (rounds.size() < FEWEST_ROUNDS || System.nanoTime() - end < 0) {
            rounds.add(round(workload));
        }
        return rounds;
    }

    private static Cost round(Workload workload) {
        workload.prepare().run();
        long reads = LeanStack.reads();
        long bytes = THREADS.getCurrentThreadAllocatedBytes();
        long start = System.nanoTime();
        workload.round().run();
        long nanos = System.nanoTime() - start;
        long allocated = THREADS.getCurrentThreadAllocatedBytes() - bytes;
        double operations = workload.operations();
        return new Cost(nanos / operations, allocated / operations, (LeanStack.reads() - reads) / operations);
    }
}
