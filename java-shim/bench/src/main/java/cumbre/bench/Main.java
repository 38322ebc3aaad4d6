package cumbre.bench;

import cumbre.common.CannotStartException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.openjdk.jmh.runner.RunnerException;

/** Times the rows that are named as arguments, or all of them. JMH gives each of its rows a JVM of its own. */
public final class Main {
    private static final int USAGE_ERROR = 2;

    private Main() {}

    public static void main(String[] arguments) throws IOException, CannotStartException, RunnerException {
        List<String> known = Stream.of(
                        Stream.of(Row.values()).map(Row::label),
                        Stream.of(Surge.values()).map(Surge::label),
                        Stream.of(ResetTicks.LABEL))
                .flatMap(labels -> labels)
                .toList();
        List<String> asked = arguments.length == 0 ? known : List.of(arguments);
        if (!known.containsAll(asked)) {
            System.err.println("Usage: bench [row...]\nThe rows: " + String.join(" ", known));
            System.exit(USAGE_ERROR);
        }
        List<Row> rows = Stream.of(Row.values())
                .filter(row -> asked.contains(row.label()))
                .flatMap(Row::withYardsticks)
                .distinct()
                .sorted()
                .toList();
        List<Surge> surges = Stream.of(Surge.values())
                .filter(surge -> asked.contains(surge.label()))
                .toList();

        Path folder = Files.createTempDirectory("cumbre-bench");
        try {
            if (!rows.isEmpty() || !surges.isEmpty()) {
                try (var crowd = new Crowd(folder)) {
                    LateGame.reach(crowd);
                }
            }
            if (!rows.isEmpty()) {
                measure(rows, folder);
            }
            // After the other rows, since a skill cannot be sold back.
            for (Surge surge : surges) {
                try (var crowd = new Crowd(folder)) {
                    System.out.println(surge.measure(crowd));
                }
            }
            if (asked.contains(ResetTicks.LABEL)) {
                System.out.println(ResetTicks.measure(folder.resolve("reset")));
            }
        } finally {
            try (var files = Files.walk(folder)) {
                files.sorted(Comparator.reverseOrder()).map(Path::toFile).forEach(File::delete);
            }
        }
    }

    private static void measure(List<Row> rows, Path folder) throws RunnerException {
        System.out.println(Crowd.SIZE + " late-game players in shuffled order, on Java "
                + Runtime.version().feature() + ". J is the time of an empty JNI call.");
        System.out.println(Table.HEADING);
        var table = new Table();
        for (Row row : rows) {
            System.out.println(table.line(row, Rounds.measure(row, folder)));
        }
    }
}
