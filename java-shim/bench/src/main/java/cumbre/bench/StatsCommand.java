package cumbre.bench;

import cumbre.protocol.Effect;
import cumbre.protocol.Sight;

/** Each player types {@code /stats}. */
final class StatsCommand {
    private static final String LINE = "stats";

    private StatsCommand() {}

    /** Up to the markup that is handed to Adventure. */
    static Workload toMarkup(Crowd crowd) {
        crowd.host.holdEffects(true);
        crowd.engine.command(crowd.ids[0], LINE);
        Checks.require(crowd.tap.takeEffects().stream().anyMatch(StatsCommand::hasHover), "/stats printed no stat");
        return (turn, sink) -> {
            crowd.engine.command(crowd.ids[turn], LINE);
            sink.consume(crowd.tap.takeEffects());
        };
    }

    /** Through Adventure too, up to the JSON that is handed to the server. */
    static Workload toJson(Crowd crowd) {
        return (turn, sink) -> {
            crowd.engine.command(crowd.ids[turn], LINE);
            sink.consume(crowd.bots[turn].lastLine());
        };
    }

    private static boolean hasHover(Effect effect) {
        return effect instanceof Effect.Show show
                && show.sight instanceof Sight.Chat chat
                && chat.lines.stream().anyMatch(line -> line.hover.isPresent());
    }
}
