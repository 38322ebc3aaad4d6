package cumbre.bench;

import org.openjdk.jmh.infra.Blackhole;

/** What one row times. */
interface Workload {
    /** How often {@link #run} is called in a round. */
    default int turns() {
        return Crowd.SIZE;
    }

    /** Comes before each round, and counts toward neither time nor garbage. */
    default void prepare() {}

    /** Does the operation once, for the player whose turn it is. */
    void run(int turn, Blackhole sink);

    /** Comes after each round, uncounted too, and returns how many operations the round completed. */
    default int finish() {
        return turns();
    }

    /** Comes after the last round, and throws unless the operation did what the row says. */
    default void verify() {}

    /** Undoes what would change a later row, since all rows share the profiles. */
    default void restore() {}
}
