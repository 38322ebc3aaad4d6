package cumbre.papercheck;

import java.util.List;
import java.util.function.Consumer;

/** Only {@code round} is timed. {@code verify} comes last, and throws unless the rounds did what their row says. */
record Workload(int operations, Runnable prepare, Runnable round, Runnable verify) {
    Workload(int operations, Runnable round) {
        this(operations, () -> {}, round, () -> {});
    }

    /** A round is one operation on each subject. */
    static <T> Workload each(List<T> subjects, Consumer<T> operation) {
        return new Workload(subjects.size(), () -> subjects.forEach(operation));
    }

    Workload preparedBy(Runnable step) {
        return new Workload(operations, step, round, verify);
    }

    Workload verifiedBy(Runnable check) {
        return new Workload(operations, prepare, round, check);
    }
}
