package cumbre.bench;

import cumbre.api.Cumbre;
import cumbre.api.PlayerStats;
import cumbre.api.Stat;
import cumbre.common.Placeholders;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.openjdk.jmh.infra.Blackhole;

/** What other plugins read from Cumbre, and the same reads as a plain Java plugin would serve them. */
final class Reads {
    static final String BALANCE = "balance_money";
    private static final String SELL = "sell";

    private Reads() {}

    static Workload stat(Crowd crowd) {
        Cumbre api = crowd.engine.api();
        Stat sell = api.stat(SELL).orElseThrow();
        PlayerStats[] held =
                Stream.of(crowd.ids).map(id -> api.player(id).orElseThrow()).toArray(PlayerStats[]::new);
        Checks.require(Stream.of(held).allMatch(stats -> stats.multiplier(sell) > 1), "a profile has not loaded");
        return (turn, sink) -> sink.consume(held[turn].multiplier(sell));
    }

    static Workload placeholder(Crowd crowd) {
        Placeholders placeholders = crowd.engine.placeholders();
        UUID[] ids = crowd.ids;
        return (turn, sink) -> sink.consume(placeholders.value(ids[turn], BALANCE));
    }

    /** Everyone breaks a block before each round, and another read has it paid, so every balance has just changed. */
    static Workload changedPlaceholder(Crowd crowd) {
        return afterBreaks(crowd, () -> Stream.of(crowd.ids).forEach(miner -> crowd.value(miner, "blocks")));
    }

    static Workload placeholderAfterBreak(Crowd crowd) {
        return afterBreaks(crowd, () -> {});
    }

    private static Workload afterBreaks(Crowd crowd, Runnable then) {
        var breaking = Breaking.drawn(crowd);
        Workload reading = placeholder(crowd);
        return new Workload() {
            @Override
            public void prepare() {
                breaking.prepare();
                IntStream.range(0, Crowd.SIZE).forEach(breaking::dig);
                then.run();
            }

            @Override
            public void run(int turn, Blackhole sink) {
                reading.run(turn, sink);
            }

            @Override
            public void verify() {
                breaking.verify();
            }
        };
    }

    static Workload plainStat(Crowd crowd) {
        List<String> stats = crowd.engine.complete(null, "cumbre bonus add Player0 ");
        Checks.require(stats.contains(SELL), "the stats are not listed");
        var multipliers = nestedMaps(
                crowd,
                stats.stream()
                        .map(stat -> Map.entry(stat, "multiplier_" + stat))
                        .toList());
        UUID[] ids = crowd.ids;
        return (turn, sink) -> sink.consume(read(multipliers, ids[turn], SELL));
    }

    static Workload plainPlaceholder(Crowd crowd) {
        var balances = nestedMaps(crowd, List.of(Map.entry(BALANCE, BALANCE)));
        var format = new DecimalFormat("0.####", DecimalFormatSymbols.getInstance(Locale.ROOT));
        UUID[] ids = crowd.ids;
        return (turn, sink) -> sink.consume(format.format(read(balances, ids[turn], BALANCE)));
    }

    private static double read(Map<UUID, Map<String, Double>> numbers, UUID player, String name) {
        return numbers.getOrDefault(player, Map.of()).getOrDefault(name, 0.0);
    }

    /** Each player's numbers by name. {@code sources} pairs each name with the placeholder that it is copied from. */
    private static Map<UUID, Map<String, Double>> nestedMaps(Crowd crowd, List<Map.Entry<String, String>> sources) {
        var byPlayer = new ConcurrentHashMap<UUID, Map<String, Double>>();
        for (UUID player : crowd.ids) {
            var numbers = new HashMap<String, Double>();
            for (var source : sources) {
                String value = crowd.engine.placeholders().value(player, source.getValue());
                if (value != null) {
                    numbers.put(source.getKey(), Double.valueOf(value));
                }
            }
            byPlayer.put(player, numbers);
        }
        return byPlayer;
    }
}
