package cumbre.bench;

/** Each player types {@code /stats}. */
final class StatsCommand {
    private static final String LINE = "stats";

    private StatsCommand() {}

    /** Up to the markup that is handed to Adventure. */
    static Workload toMarkup(Crowd crowd) {
        crowd.engine.command(crowd.ids[0], LINE);
        Checks.require(crowd.bots[0].lastLine().contains("hoverEvent"), "/stats printed no stat");
        crowd.host.holdEffects(true);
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
}
