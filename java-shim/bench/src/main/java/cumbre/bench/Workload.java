package cumbre.bench;

import org.openjdk.jmh.infra.Blackhole;

/** What one row times. */
interface Workload {
    /** Comes before each round, and counts toward neither time nor garbage. */
    default void prepare() {}

    /** Does the operation once, for the player whose turn it is. */
    void run(int turn, Blackhole sink);

    /** Comes after the last round, and throws unless the operation did what the row says. */
    default void verify() {}
}
