package cumbre.bench;

import com.sun.management.ThreadMXBean;
import cumbre.common.CannotStartException;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.Blackhole;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;

/**
 * The one JMH benchmark: a round of a row's operations, in which each player usually has one turn. It counts garbage itself, since
 * JMH's profiler would include what is done between rounds.
 */
@State(Scope.Thread)
@AuxCounters(AuxCounters.Type.EVENTS)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Fork(1)
@Warmup(iterations = 4, time = 1)
@Measurement(iterations = 7, time = 1)
@SuppressWarnings("NullAway.Init") // JMH sets the parameters and calls the set-up.
public class Rounds {
    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    /** JMH reports these counters, and zeroes them for each iteration. */
    public long bytes;

    public long operations;
    public long rounds;

    /** The name of a {@link Row}. */
    @Param("")
    String row;

    /** A plugin folder whose database has the crowd's profiles. */
    @Param("")
    String folder;

    @Param("0")
    int online;

    private Crowd crowd;
    private Workload workload;
    private long allocatedBefore;

    /** For the code that JMH generates. */
    public Rounds() {}

    static Cost measure(Row row, Path folder, int online) throws RunnerException {
        RunResult result = new Runner(new OptionsBuilder()
                        .include(Rounds.class.getName())
                        .param("row", row.name())
                        .param("folder", folder.toString())
                        .param("online", Integer.toString(online))
                        .output(folder.resolve("jmh.log").toString())
                        .shouldFailOnError(true)
                        .build())
                .runSingle();
        Function<String, Double> counter = name ->
                Objects.requireNonNull(result.getSecondaryResults().get(name)).getScore();
        double median = result.getPrimaryResult().getStatistics().getPercentile(50);
        double operations = counter.apply("operations");
        return new Cost(median * counter.apply("rounds") / operations, counter.apply("bytes") / operations);
    }

    @Setup(Level.Trial)
    public void start() throws IOException, CannotStartException {
        crowd = new Crowd(Path.of(folder), online);
        workload = Row.valueOf(row).workload.apply(crowd);
        // Packs what the joins left scattered, as a server's collector has long since done.
        System.gc();
    }

    @Setup(Level.Invocation)
    public void beforeRound() {
        workload.prepare();
        allocatedBefore = THREADS.getCurrentThreadAllocatedBytes();
    }

    @Benchmark
    public void round(Blackhole sink) {
        Workload timed = workload;
        for (int turn = 0, turns = timed.turns(); turn < turns; turn++) {
            timed.run(turn, sink);
        }
    }

    @TearDown(Level.Invocation)
    public void afterRound() {
        bytes += THREADS.getCurrentThreadAllocatedBytes() - allocatedBefore;
        operations += workload.finish();
        rounds++;
    }

    @TearDown(Level.Trial)
    public void stop() {
        workload.verify();
        workload.restore();
        crowd.close();
    }
}
