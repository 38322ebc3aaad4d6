package cumbre.bench;

import cumbre.api.PlayerStats;
import cumbre.api.Stat;
import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.openjdk.jmh.infra.Blackhole;

/** The ticks that bring a global booster to everyone, with their boss bars. Waiting for storage comes before them. */
final class GlobalBooster implements Workload {
    private final Crowd crowd;
    private final Stat sell;
    private final PlayerStats[] players;
    private final double[] unboosted;
    private int waiting;

    GlobalBooster(Crowd crowd) {
        this.crowd = crowd;
        sell = crowd.engine.api().stat("sell").orElseThrow();
        players = Stream.of(crowd.ids)
                .map(id -> crowd.engine.api().player(id).orElseThrow())
                .toArray(PlayerStats[]::new);
        unboosted = Arrays.stream(players)
                .mapToDouble(player -> player.multiplier(sell))
                .toArray();
    }

    @Override
    public int turns() {
        return 1;
    }

    @Override
    public void prepare() {
        crowd.staff("booster * sell 25% 1h");
        crowd.tickUntil(() -> countUnboosted() < players.length, "the booster does not start");
        waiting = countUnboosted();
    }

    @Override
    public void run(int turn, Blackhole sink) {
        for (int player = 0; player < players.length; player++) {
            while (isUnboosted(player)) {
                crowd.host.tick();
            }
        }
    }

    @Override
    public int finish() {
        crowd.staff("unboost *");
        crowd.tickUntil(() -> countUnboosted() == players.length, "the booster does not end");
        return waiting;
    }

    private boolean isUnboosted(int player) {
        return players[player].multiplier(sell) == unboosted[player];
    }

    private int countUnboosted() {
        return (int)
                IntStream.range(0, players.length).filter(this::isUnboosted).count();
    }
}
