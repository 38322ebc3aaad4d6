package cumbre.bench;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The most that a row may cost. With a {@code plain} row, it must also be at least twice as fast as that. */
record Target(
        double most, Unit unit, Garbage garbage, @Nullable Row plain) {
    private static final int LEAD_OVER_PLAIN_JAVA = 2;
    private static final double NANOS_IN_A_MICROSECOND = 1000;

    Target(double calls, Garbage garbage, @Nullable Row plain) {
        this(calls, Unit.EMPTY_CALLS, garbage, plain);
    }

    enum Unit {
        EMPTY_CALLS(" J"),
        MICROSECONDS(" us");

        private final String symbol;

        Unit(String symbol) {
            this.symbol = symbol;
        }
    }

    enum Garbage {
        /** No object is under 16 bytes, so less than one for each operation is the JVM's own. */
        NONE(1, ", no garbage"),
        /** A string and the array of a balance's digits. */
        ONE_STRING(80, ", the string"),
        ANY(Double.POSITIVE_INFINITY, "");

        private final double bytes;
        private final String words;

        Garbage(double bytes, String words) {
            this.bytes = bytes;
            this.words = words;
        }
    }

    String describe() {
        return BigDecimal.valueOf(most).stripTrailingZeros().toPlainString()
                + unit.symbol
                + garbage.words
                + (plain == null ? "" : ", half of plain");
    }

    /** The ways in which a cost falls short. */
    List<String> misses(Cost cost, Function<Row, Cost> costOf) {
        var misses = new ArrayList<String>();
        double nanosInAUnit =
                unit == Unit.EMPTY_CALLS ? costOf.apply(Row.EMPTY_CALL).nanos() : NANOS_IN_A_MICROSECOND;
        if (cost.nanos() > most * nanosInAUnit) {
            misses.add("time");
        }
        if (cost.bytes() >= garbage.bytes) {
            misses.add("garbage");
        }
        if (plain != null
                && cost.nanos() * LEAD_OVER_PLAIN_JAVA > costOf.apply(plain).nanos()) {
            misses.add("lead over plain");
        }
        return misses;
    }
}
