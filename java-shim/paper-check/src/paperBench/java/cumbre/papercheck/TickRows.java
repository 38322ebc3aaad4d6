package cumbre.papercheck;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.bukkit.entity.Mob;

/** The plugin's whole tick while nothing happens: the engine's, the sweeps, and the steering of dragons. */
final class TickRows {
    /** The longest round of a sweep. */
    private static final int TICKS = 100;

    private TickRows() {}

    /** The dragons come last, since they stay. */
    static List<Row> all() {
        return List.of(
                Kit.PLAIN.row("tick", "permissions", TickRows::ticking),
                Kit.BOUND.row("tick", "permissions", TickRows::ticking),
                new Row("tick-dragons", "permissions, " + Venue.PLAYERS + " mobs", TickRows::flying));
    }

    private static Workload ticking(Venue venue) {
        return new Workload(TICKS, () -> {
            for (int tick = 0; tick < TICKS; tick++) {
                venue.pluginTick.run();
            }
        });
    }

    private static Workload flying(Venue venue) {
        use(venue, "incubator", "incubator");
        use(venue, "egg", "incubator start");
        venue.players.forEach(player -> player.type("incubator hatch"));
        Runnable allAreOut = () -> assertThat(venue.world.present(Mob.class)).hasSize(Venue.PLAYERS);
        venue.eventually(allAreOut::run);
        venue.tidy();
        return ticking(venue).verifiedBy(allAreOut);
    }

    private static void use(Venue venue, String item, String command) {
        venue.players.forEach(player -> venue.console("cumbre give " + player.getName() + " " + item));
        venue.eventually(() -> assertThat(venue.players).allMatch(player -> Venue.held(player) != null));
        venue.players.forEach(player -> player.type(command));
        venue.eventually(() -> assertThat(venue.players).allMatch(player -> Venue.held(player) == null));
        venue.awaitStorage();
    }
}
