package cumbre.bench;

import cumbre.common.Engine;
import cumbre.protocol.Hot;
import java.util.Arrays;
import java.util.Collections;
import java.util.UUID;
import java.util.stream.IntStream;
import org.openjdk.jmh.infra.Blackhole;

/** Each player strikes one of another alliance. Both are looked up by UUID, as in the listener. */
final class Hitting implements Workload {
    private static final double DAMAGE = 7;

    /** More than an alliance, in the whole crowd and in a tenth of it. */
    private static final int TURNS_APART = 450;

    private final Engine engine;
    private final UUID[] attackers;
    private final UUID[] victims;

    Hitting(Crowd crowd) {
        engine = crowd.engine;
        attackers = crowd.ids;
        victims = crowd.ids.clone();
        Collections.rotate(Arrays.asList(victims), TURNS_APART);
        for (int turn = 0; turn < Crowd.SIZE; turn++) {
            String own = crowd.value(attackers[turn], "alliance_tag");
            Checks.require(
                    !own.isEmpty() && !own.equals(crowd.value(victims[turn], "alliance_tag")),
                    "a hit is not between two alliances");
        }
    }

    @Override
    public void run(int turn, Blackhole sink) {
        sink.consume(strike(turn));
    }

    @Override
    public void verify() {
        double[] results =
                IntStream.range(0, Crowd.SIZE).mapToDouble(this::strike).toArray();
        Checks.require(Arrays.stream(results).anyMatch(Engine::dodged), "nobody dodged");
        Checks.require(Arrays.stream(results).anyMatch(damage -> damage > DAMAGE), "no hit was scaled up");
    }

    private double strike(int turn) {
        return engine.hit(engine.view(attackers[turn]), engine.view(victims[turn]), Hot.MELEE, DAMAGE);
    }
}
