package cumbre.bench;

import cumbre.api.Cumbre;
import cumbre.api.PlayerStats;
import cumbre.api.Stat;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.BooleanSupplier;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;

/**
 * One command that changes the stats of many players, and how long the engine's lock is held until all have them.
 * Storage's answers take the lock on a thread of their own, which only a {@link LockWatch} can see.
 */
enum Surge {
    ALLIANCE_SKILL {
        @Override
        Peaks once(Crowd crowd, int repeat) {
            List<Bot> members = Alliances.members(crowd, repeat % Alliances.COUNT);
            return watch(
                    crowd,
                    () -> crowd.engine.command(members.getFirst().id(), "alliance skills buy logistics"),
                    reached(crowd, members, "extraction"));
        }
    },
    EVENT_START {
        @Override
        Peaks once(Crowd crowd, int repeat) {
            List<Bot> everyone = List.of(crowd.bots);
            Peaks peaks =
                    watch(crowd, () -> crowd.staff("event start " + Settings.EVENT), reached(crowd, everyone, "sell"));
            BooleanSupplier ended = reached(crowd, everyone, "sell");
            crowd.staff("event stop " + Settings.EVENT);
            crowd.tickUntil(ended, "the event does not end");
            return peaks;
        }
    },
    /** Up to its reply. The rebuilds that follow are those of an event. */
    RELOAD {
        @Override
        Peaks once(Crowd crowd, int repeat) {
            Bot owner = crowd.bots[0];
            owner.forgetChat();
            Peaks peaks = watch(
                    crowd,
                    () -> crowd.engine.command(owner.id(), "cumbre reload"),
                    () -> !owner.lastLine().isEmpty());
            crowd.tickUntil(() -> !crowd.tap.tick(), "the reload does not end");
            return peaks;
        }
    };

    private static final int WARM_UPS = 4;
    private static final int REPEATS = 11;
    private static final int MOST_TICKS = 1200;
    private static final double TARGET_MILLIS = 1;

    /** The longest of each, in nanoseconds. A {@code tick} is the engine's part, and {@code drawn} is the whole. */
    record Peaks(long waited, long tick, long drawn, int ticks) {}

    abstract Peaks once(Crowd crowd, int repeat);

    String label() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    String measure(Crowd crowd) {
        var all = new ArrayList<Peaks>();
        for (int repeat = 0; repeat < WARM_UPS + REPEATS; repeat++) {
            // A collection would stop the watching thread, and pass for a wait.
            System.gc();
            all.add(once(crowd, repeat));
        }
        return line(all.subList(WARM_UPS, all.size()));
    }

    String line(List<Peaks> repeats) {
        double longest = median(repeats, Peaks::waited) / 1e6;
        return String.format(
                Locale.ROOT,
                "%-20s longest wait %.2f ms (%.2f at best), tick %.2f (%.2f with drawing), over %d ticks; medians of %d; at most %.0f ms: %s",
                label(),
                longest,
                repeats.stream().mapToLong(Peaks::waited).min().orElseThrow() / 1e6,
                median(repeats, Peaks::tick) / 1e6,
                median(repeats, Peaks::drawn) / 1e6,
                median(repeats, Peaks::ticks),
                repeats.size(),
                TARGET_MILLIS,
                longest <= TARGET_MILLIS ? "yes" : "NO");
    }

    private static long median(List<Peaks> repeats, ToLongFunction<Peaks> figure) {
        return repeats.stream().mapToLong(figure).sorted().toArray()[repeats.size() / 2];
    }

    /** Whether each of them has since been told something, and has another multiplier than now. */
    private static BooleanSupplier reached(Crowd crowd, List<Bot> players, String name) {
        Cumbre api = crowd.engine.api();
        Stat stat = api.stat(name).orElseThrow();
        List<PlayerStats> views =
                players.stream().map(bot -> api.player(bot.id()).orElseThrow()).toList();
        double[] before =
                views.stream().mapToDouble(view -> view.multiplier(stat)).toArray();
        players.forEach(Bot::forgetChat);
        return () -> players.stream().noneMatch(bot -> bot.lastLine().isEmpty())
                && IntStream.range(0, before.length)
                        .allMatch(at -> views.get(at).multiplier(stat) != before[at]);
    }

    /** Ticks at a server's pace. The command counts as the first tick. */
    private static Peaks watch(Crowd crowd, Runnable command, BooleanSupplier done) {
        long tick = 0;
        long drawn = 0;
        int ticks = 0;
        var lock = new LockWatch(crowd.engine);
        try (lock) {
            long due = System.nanoTime();
            do {
                Checks.require(ticks < MOST_TICKS, "not everyone got the new stats");
                Pace.waitUntil(due + Pace.TICK_NANOS);
                due = System.nanoTime();
                crowd.host.holdEffects(true);
                if (ticks++ == 0) {
                    command.run();
                } else {
                    crowd.host.tick();
                }
                tick = Math.max(tick, System.nanoTime() - due);
                crowd.host.holdEffects(false);
                crowd.tap.applyEffects();
                drawn = Math.max(drawn, System.nanoTime() - due);
            } while (!done.getAsBoolean());
        }
        return new Peaks(lock.longestNanos(), tick, drawn, ticks);
    }
}
