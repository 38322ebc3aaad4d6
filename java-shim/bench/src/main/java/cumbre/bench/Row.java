package cumbre.bench;

import cumbre.bench.Target.Garbage;
import cumbre.bench.Target.Unit;
import cumbre.common.Native;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What is timed, and the most that it may cost, mostly in J, the time of an empty JNI call. */
@SuppressWarnings("ImmutableEnumChecker") // The functions have no state.
enum Row {
    EMPTY_CALL(crowd -> (turn, sink) -> Native.nothing()),
    STAT_READ_PLAIN(Reads::plainStat),
    STAT_READ(Reads::stat, new Target(1, Garbage.NONE, STAT_READ_PLAIN)),
    PLACEHOLDER_PLAIN(Reads::plainPlaceholder),
    PLACEHOLDER(Reads::placeholder, new Target(5, Garbage.NONE, PLACEHOLDER_PLAIN)),
    PLACEHOLDER_CHANGED(Reads::changedPlaceholder, new Target(60, Garbage.ONE_STRING, null)),
    /** It also pays for the block, whose haul it brings in. */
    PLACEHOLDER_AFTER_BREAK(Reads::placeholderAfterBreak),
    HIT(Hitting::new, new Target(10, Garbage.NONE, null)),
    BREAK(Breaking::undrawn, new Target(25, Garbage.NONE, null)),
    BREAK_NO_AREA(Breaking::withoutAreas),
    BREAK_DRAWN(Breaking::drawn),
    BREAK_COLD(ColdBreaking::new, new Target(80, Garbage.NONE, null)),
    NUKE(Nuking::new, new Target(0.4, Garbage.NONE, null)),
    BUSY_TICK(BusyTick::new, new Target(80_000, Garbage.ANY, null)),
    IDLE_TICK(crowd -> (turn, sink) -> crowd.host.tick(), new Target(10, Garbage.NONE, null)),
    /** For each player online. */
    GLOBAL_BOOSTER(GlobalBooster::new, new Target(200, Garbage.ANY, null)),
    /** Hosts add this to a tick, on average: a hundredth of the players' permissions, and a twentieth of their places. */
    TICK_CHECKS(crowd -> (turn, sink) -> crowd.engine.sweep()),
    /** 1% of a tick. */
    STEER(Steering::new, new Target(500, Unit.MICROSECONDS, Garbage.ANY, null)),
    STATS_COMMAND(StatsCommand::toMarkup, new Target(3000, Garbage.ANY, null)),
    STATS_DRAWN(StatsCommand::toJson);

    final Function<Crowd, Workload> workload;
    final @Nullable Target target;

    Row(Function<Crowd, Workload> workload) {
        this(workload, null);
    }

    Row(Function<Crowd, Workload> workload, @Nullable Target target) {
        this.workload = workload;
        this.target = target;
    }

    String label() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** This row and those that it is compared with. */
    Stream<Row> withYardsticks() {
        return Stream.concat(Stream.of(this, EMPTY_CALL), Stream.ofNullable(target == null ? null : target.plain()));
    }
}
