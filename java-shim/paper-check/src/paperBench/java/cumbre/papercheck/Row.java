package cumbre.papercheck;

import java.util.function.Function;

/** A line of the table. {@code mocked} names the server's work that is timed as a mock does it. */
record Row(String name, String mocked, Function<Venue, Workload> workload) {
    Row(String name, Function<Venue, Workload> workload) {
        this(name, "", workload);
    }
}
