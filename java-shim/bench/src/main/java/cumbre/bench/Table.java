package cumbre.bench;

import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;

/** Writes a line for each row, as its cost comes in. A row comes after those that it is compared with. */
final class Table {
    static final String HEADING =
            String.format(Locale.ROOT, "%-20s %10s %9s %9s  %-31s %s", "row", "ns", "J", "bytes", "target", "met");

    private final Map<Row, Cost> costs = new EnumMap<>(Row.class);

    String line(Row row, Cost cost) {
        costs.put(row, cost);
        double calls = cost.nanos() / costOf(Row.EMPTY_CALL).nanos();
        String figures =
                String.format(Locale.ROOT, "%-20s %10.1f %9.2f %9.0f", row.label(), cost.nanos(), calls, cost.bytes());
        if (row.target == null) {
            return figures;
        }
        List<String> misses = row.target.misses(cost, this::costOf);
        String verdict = misses.isEmpty() ? "yes" : "NO: " + String.join(", ", misses);
        return String.format(Locale.ROOT, "%s  %-31s %s", figures, row.target.describe(), verdict);
    }

    private Cost costOf(Row row) {
        return Objects.requireNonNull(costs.get(row));
    }
}
