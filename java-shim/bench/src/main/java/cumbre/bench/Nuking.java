package cumbre.bench;

import cumbre.protocol.Effect;
import cumbre.protocol.Hot;
import java.util.BitSet;
import org.openjdk.jmh.infra.Blackhole;

/**
 * A nuke in a mine that is 30% mined, for each block of the mine. The engine spreads it over ticks, so a round is the
 * break that sets it off or one of those ticks. Its effects are taken between rounds.
 */
final class Nuking implements Workload {
    private static final double MINED = 0.3;
    private static final long NANOS_BETWEEN_TICKS = 2_000_000;
    private static final int MOST_TICKS = 1000;

    private final Crowd crowd;
    private final Mine mine;
    private final int[] cellOrder;
    private final int dug;
    private int trigger;
    private int standing;
    private int ticks;

    Nuking(Crowd crowd) {
        this.crowd = crowd;
        this.mine = crowd.mine;
        this.cellOrder = mine.shuffledCells();
        this.dug = (int) (mine.volume * MINED);
        crowd.staff("set " + crowd.bots[0].name() + " enchant:nuke 1");
        crowd.staff("bonus add " + crowd.bots[0].name() + " enchant-chance:nuke 1000000");
    }

    @Override
    public int turns() {
        return 1;
    }

    @Override
    public void prepare() {
        if (standing > 0) {
            Checks.require(++ticks < MOST_TICKS, "the nuke does not clear the mine");
            Pace.waitUntil(System.nanoTime() + NANOS_BETWEEN_TICKS);
            return;
        }
        crowd.host.holdEffects(false);
        crowd.refill();
        for (int next = 0; next < dug; next++) {
            int cell = cellOrder[next];
            crowd.dig(0, mine.x(cell), mine.y(cell), mine.z(cell), mine.dig(cell), 0);
        }
        crowd.host.tick();
        crowd.host.holdEffects(true);
        trigger = mine.dig(cellOrder[dug]);
        standing = mine.volume - dug - 1;
        ticks = 0;
    }

    @Override
    public void run(int turn, Blackhole sink) {
        if (ticks == 0) {
            int cell = cellOrder[dug];
            sink.consume(crowd.dig(0, mine.x(cell), mine.y(cell), mine.z(cell), trigger, Hot.WITH_PICKAXE));
        } else {
            crowd.engine.tick();
        }
    }

    @Override
    public int finish() {
        for (Effect effect : crowd.tap.takeEffects()) {
            if (effect instanceof Effect.Clear clear) {
                standing -= BitSet.valueOf(clear.mask.content()).cardinality();
            }
        }
        return standing > 0 ? 0 : mine.volume;
    }

    @Override
    public void restore() {
        crowd.staff("set " + crowd.bots[0].name() + " enchant:nuke 0");
    }
}
