package cumbre.bench;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BooleanSupplier;
import java.util.function.ToLongFunction;

/** Times the operations of a {@link Sweep}, each with the ticks that finish it, and lists the slowest of each kind. */
final class Stopwatch {
    private static final int LISTED = 8;
    private static final long PAUSE_NANOS = 1_000_000;

    /** Some commands have nothing to say. */
    private static final long PATIENCE_NANOS = 5_000_000_000L;

    private final Map<Kind, Map<String, List<Lap>>> laps = new TreeMap<>();

    enum Kind {
        COMMAND,
        CLICK,
        COMPLETION,
        PLACEHOLDER,
        API,
        SERVER,
        PROGRAM
    }

    /**
     * In nanoseconds: the longest wait for the engine's lock, the longest call or tick with its
     * drawing, and the wait for the answer.
     */
    private record Lap(long locked, long drawn, long answered) {}

    /** For a call that is over when it returns. */
    void time(Kind kind, String name, Runnable call) {
        long start = System.nanoTime();
        call.run();
        long spent = System.nanoTime() - start;
        note(kind, name, kind == Kind.PROGRAM ? new Lap(0, 0, spent) : new Lap(spent, spent, spent));
    }

    /** Ticks until the call {@code isAnswered} and nothing more is due. */
    void follow(Kind kind, String name, Crowd crowd, Runnable call, BooleanSupplier isAnswered) {
        long drawn = 0;
        long answered = 0;
        var lock = new LockWatch(crowd.engine);
        try (lock) {
            long start = System.nanoTime();
            boolean isBusy = true;
            for (int step = 0; isBusy || answered == 0; step++) {
                crowd.host.holdEffects(true);
                long before = System.nanoTime();
                if (step == 0) {
                    call.run();
                } else {
                    isBusy = crowd.tap.tick();
                }
                crowd.host.holdEffects(false);
                crowd.tap.applyEffects();
                long after = System.nanoTime();
                drawn = Math.max(drawn, after - before);
                if (answered == 0 && (isAnswered.getAsBoolean() || after - start > PATIENCE_NANOS)) {
                    answered = after - start;
                }
                Pace.waitUntil(after + PAUSE_NANOS);
            }
        }
        note(kind, name, new Lap(lock.longestNanos(), drawn, answered));
    }

    void print() {
        System.out.printf(Locale.ROOT, "%-64s %10s %10s %10s%n", "microseconds, medians", "lock", "tick", "answer");
        laps.forEach((kind, byName) -> {
            var medians = new ArrayList<Map.Entry<String, Lap>>();
            byName.forEach((name, all) -> medians.add(Map.entry(name, median(all))));
            medians.sort(
                    Map.Entry.comparingByValue(Comparator.<Lap>comparingLong(lap -> Math.max(lap.locked(), lap.drawn()))
                            .reversed()));
            Lap typical = median(medians.stream().map(Map.Entry::getValue).toList());
            print("%s: the middle one of %d".formatted(kind.name().toLowerCase(Locale.ROOT), medians.size()), typical);
            medians.stream()
                    .limit(Integer.getInteger("cumbre.listed", LISTED))
                    .forEach(slow -> print("  " + slow.getKey(), slow.getValue()));
        });
    }

    private static void print(String name, Lap lap) {
        System.out.printf(
                Locale.ROOT,
                "%-64s %10.1f %10.1f %10.1f%n",
                name,
                lap.locked() / 1e3,
                lap.drawn() / 1e3,
                lap.answered() / 1e3);
    }

    private void note(Kind kind, String name, Lap lap) {
        laps.computeIfAbsent(kind, first -> new TreeMap<>())
                .computeIfAbsent(name, first -> new ArrayList<>())
                .add(lap);
    }

    private static Lap median(List<Lap> all) {
        return new Lap(median(all, Lap::locked), median(all, Lap::drawn), median(all, Lap::answered));
    }

    private static long median(List<Lap> all, ToLongFunction<Lap> figure) {
        return all.stream().mapToLong(figure).sorted().toArray()[all.size() / 2];
    }
}
