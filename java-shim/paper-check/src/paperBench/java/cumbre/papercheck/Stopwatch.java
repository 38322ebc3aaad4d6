package cumbre.papercheck;

import com.sun.management.ThreadMXBean;
import java.lang.management.CompilationMXBean;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Takes the median round of a workload. JMH would start a JVM, and so a server, for each row. */
final class Stopwatch {
    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    private static final CompilationMXBean COMPILER = ManagementFactory.getCompilationMXBean();
    private static final Duration SPELL = Duration.ofMillis(300);
    private static final int FEWEST_ROUNDS = 7;
    private static final int FEWEST_SPELLS = 3;
    private static final int MOST_SPELLS = 30;

    /** A spell in which the JVM compiled for longer was still warming up. */
    private static final int MOST_COMPILING_MILLIS = 15;

    /** Of one operation. */
    record Cost(double nanos, double bytes, double itemReads) {}

    private Stopwatch() {}

    static Cost time(Workload workload) {
        List<Cost> rounds;
        long compiling;
        int spells = 0;
        do {
            long before = COMPILER.getTotalCompilationTime();
            rounds = spell(workload);
            compiling = COMPILER.getTotalCompilationTime() - before;
            spells++;
        } while (spells < FEWEST_SPELLS || (compiling > MOST_COMPILING_MILLIS && spells < MOST_SPELLS));
        workload.verify().run();
        rounds.sort(Comparator.comparingDouble(Cost::nanos));
        return rounds.get(rounds.size() / 2);
    }

    private static List<Cost> spell(Workload workload) {
        var rounds = new ArrayList<Cost>();
        long end = System.nanoTime() + SPELL.toNanos();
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
