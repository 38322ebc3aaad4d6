package cumbre.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.openjdk.jmh.runner.RunnerException;

/** What an event costs with ten times the players online, and then with ten times the config. */
final class Growth {
    static final String LABEL = "growth";

    private static final List<Row> ROWS = List.of(Row.PLACEHOLDER, Row.HIT, Row.BREAK, Row.IDLE_TICK);
    private static final int FEW = Crowd.SIZE / 10;

    private Growth() {}

    static void print(Path folder) throws IOException, RunnerException {
        Path tenfold = Scale.TENFOLD.copy(folder);
        // The copies of these would each count the players' blocks.
        Path uninvolved = Scale.TENFOLD.copy(folder, "quests.yml", "levels.yml", "masteries.yml");
        System.out.printf(
                Locale.ROOT,
                "%-20s %12s %12s %20s %16s%n",
                "ns",
                FEW + " online",
                Crowd.SIZE + " online",
                "tenfold, uninvolved",
                "tenfold, all");
        for (Row row : ROWS) {
            System.out.printf(
                    Locale.ROOT,
                    "%-20s %12.1f %12.1f %20.1f %16.1f%n",
                    row.label(),
                    Rounds.measure(row, folder, FEW).nanos(),
                    Rounds.measure(row, folder, Crowd.SIZE).nanos(),
                    Rounds.measure(row, uninvolved, Crowd.SIZE).nanos(),
                    Rounds.measure(row, tenfold, Crowd.SIZE).nanos());
        }
    }
}
