package cumbre.papercheck;

import cumbre.common.Native;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Times the rows whose names start with one of the arguments, or all of them. They share a JVM, as on a server. */
public final class PaperBench {
    private static final int USAGE_ERROR = 2;
    private static final int EMPTY_CALLS = 10_000;
    private static final String LEGEND = """
            %d players in shuffled order, on MockBukkit and Java %d. J is the time of an empty JNI call: %.1f ns.
            A listener's row is all of Cumbre's handlers for one event, without the server's dispatch.
            "reads" counts looks into an item's data. Each is timed as the mock does it. On Paper it makes a string
            and a few small objects, and on Spigot it copies the item's meta.
            The last column names what else a mock does in the server's place, at a cost that is not the server's.

            row                                ns         J    bytes  reads  mocked
            """;

    private PaperBench() {}

    public static void main(String[] arguments) throws Throwable {
        List<String> asked = arguments.length == 0 ? List.of("") : List.of(arguments);
        List<Row> rows = Stream.of(ListenerRows.all(), ApplierRows.all(), TickRows.all())
                .flatMap(List::stream)
                .toList();
        if (!asked.stream()
                .allMatch(start -> rows.stream().anyMatch(row -> row.name().startsWith(start)))) {
            System.err.println("The rows: " + rows.stream().map(Row::name).collect(Collectors.joining(" ")));
            System.exit(USAGE_ERROR);
        }
        try (var venue = new Venue()) {
            venue.open();
            double unit = Stopwatch.time(new Workload(EMPTY_CALLS, PaperBench::callNothing))
                    .nanos();
            System.out.printf(
                    Locale.ROOT, LEGEND, Venue.PLAYERS, Runtime.version().feature(), unit);
            for (Row row : rows) {
                if (asked.stream().anyMatch(row.name()::startsWith)) {
                    venue.tidy();
                    print(row, Stopwatch.time(row.workload().apply(venue)), unit);
                }
            }
        }
    }

    private static void callNothing() {
        for (int call = 0; call < EMPTY_CALLS; call++) {
            Native.nothing();
        }
    }

    private static void print(Row row, Stopwatch.Cost cost, double unit) {
        System.out.printf(
                Locale.ROOT,
                "%-26s %10.0f %9.1f %8.0f %6.0f  %s%n",
                row.name(),
                cost.nanos(),
                cost.nanos() / unit,
                cost.bytes(),
                cost.itemReads(),
                row.mocked());
    }
}
