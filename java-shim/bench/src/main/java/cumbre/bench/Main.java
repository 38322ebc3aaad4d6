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

/** Times the rows that are named as arguments, or all but growth and the sweep. JMH gives each of its rows a JVM of its own. */
public final class Main {
    private static final int USAGE_ERROR = 2;

    private Main() {}

    public static void main(String[] arguments) throws IOException, CannotStartException, RunnerException {
        List<String> known = Stream.of(
                        Stream.of(Row.values()).map(Row::label),
                        Stream.of(Surge.values()).map(Surge::label),
                        Stream.of(ResetTicks.LABEL, Footprint.LABEL, Growth.LABEL, Sweep.LABEL))
                .flatMap(labels -> labels)
                .toList();
        List<String> asked = arguments.length == 0 ? known.subList(0, known.indexOf(Growth.LABEL)) : List.of(arguments);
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

        Path scratch = Files.createTempDirectory("cumbre-bench");
        Path folder = scratch.resolve("late-game");
        try {
            Settings.write(folder, new Mine(Crowd.MINE_SIDE, () -> {}));
            try (var crowd = new Crowd(folder, Crowd.SIZE)) {
                LateGame.reach(crowd);
            }
            if (!rows.isEmpty()) {
                measure(rows, folder);
            }
            for (Surge surge : surges) {
                try (var crowd = new Crowd(Scale.DEFAULT.copy(folder), Crowd.SIZE)) {
                    System.out.println(surge.measure(crowd));
                }
            }
            if (asked.contains(ResetTicks.LABEL)) {
                System.out.println(ResetTicks.measure(scratch.resolve("reset")));
            }
            if (asked.contains(Footprint.LABEL)) {
                System.out.println(Footprint.measure(folder));
            }
            if (asked.contains(Growth.LABEL)) {
                Growth.print(folder);
            }
            if (asked.contains(Sweep.LABEL)) {
                Sweep.print(folder);
            }
        } finally {
            try (var files = Files.walk(scratch)) {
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
            System.out.println(table.line(row, Rounds.measure(row, folder, Crowd.SIZE)));
        }
    }
}
