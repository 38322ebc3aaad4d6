package cumbre.bench;

import cumbre.common.CannotStartException;
import cumbre.common.Engine;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.stream.DoubleStream;
import org.openjdk.jmh.infra.Blackhole;

/** The slowest ticks while a mine of a million blocks resets. JMH has no mode for a worst case, so a clock is read. */
final class ResetTicks {
    static final String LABEL = "reset-tick";

    private static final int SIDE = 100;
    private static final int WARM_UPS = 1;
    private static final int RESETS = 3;
    private static final double TARGET_MILLIS = 2;

    /** Stands for a server's cost of writing one block, which makes a reset last hundreds of ticks. */
    private static final long WORK_FOR_A_BLOCK = 200;

    private ResetTicks() {}

    static String measure(Path folder) throws IOException, CannotStartException {
        var mine = new Mine(SIDE, () -> Blackhole.consumeCPU(WORK_FOR_A_BLOCK));
        Settings.write(folder, mine);
        var millis = DoubleStream.builder();
        try (Engine engine = Engine.start(folder, Crowd.vocabulary())) {
            var host = new BenchHost(engine, mine);
            engine.attach(host);
            engine.worldLoaded(Crowd.WORLD, "world", -64, 319);
            for (int reset = 1; reset <= WARM_UPS + RESETS; reset++) {
                while (mine.filled() < (long) reset * mine.volume) {
                    long before = System.nanoTime();
                    host.tick();
                    if (reset > WARM_UPS) {
                        millis.add((System.nanoTime() - before) / 1e6);
                    }
                }
                engine.command(null, "cumbre resetmine " + Mine.ID);
            }
        }
        return line(millis.build().sorted().toArray());
    }

    private static String line(double[] sorted) {
        double worst = sorted[sorted.length - 1];
        return String.format(
                Locale.ROOT,
                "%-20s median %.2f ms, 99th percentile %.2f, worst %.2f, of %d ticks; at most %.0f ms: %s",
                LABEL,
                sorted[sorted.length / 2],
                sorted[sorted.length * 99 / 100],
                worst,
                sorted.length,
                TARGET_MILLIS,
                worst <= TARGET_MILLIS ? "yes" : "NO");
    }
}
