package cumbre.bench;

import cumbre.common.Engine;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Random;
import java.util.UUID;
import java.util.stream.IntStream;
import org.openjdk.jmh.infra.Blackhole;

/** Each player breaks a block somewhere in the mine: both of the listener's calls, and auto-sell. */
final class Breaking implements Workload {
    private final Crowd crowd;
    private final int[] cellOrder;
    private final int[] x = new int[Crowd.SIZE];
    private final int[] y = new int[Crowd.SIZE];
    private final int[] z = new int[Crowd.SIZE];
    private final int[] block = new int[Crowd.SIZE];
    private int broken;
    private String lastPayersBalance = "";

    Breaking(Crowd crowd) {
        this.crowd = crowd;
        var order = new ArrayList<>(IntStream.range(0, Mine.VOLUME).boxed().toList());
        Collections.shuffle(order, new Random(Crowd.SIZE));
        cellOrder = order.stream().mapToInt(Integer::intValue).toArray();
    }

    @Override
    public void prepare() {
        if (broken + Crowd.SIZE >= Mine.VOLUME) {
            crowd.staff("resetmine " + Mine.ID);
            crowd.awaitRefill();
            broken = 0;
        }
        for (int turn = 0; turn < Crowd.SIZE; turn++) {
            int cell = cellOrder[broken++];
            x[turn] = cell % Mine.SIDE;
            z[turn] = cell / Mine.SIDE % Mine.SIDE;
            y[turn] = cell / Mine.SIDE / Mine.SIDE;
            block[turn] = crowd.mine.blockAt(x[turn], y[turn], z[turn]);
        }
        lastPayersBalance = lastBalance();
    }

    @Override
    public void run(int turn, Blackhole sink) {
        sink.consume(dig(turn));
    }

    int dig(int turn) {
        Engine engine = crowd.engine;
        UUID miner = crowd.ids[turn];
        int verdict = engine.mayBreak(engine.view(miner), Crowd.WORLD, x[turn], y[turn], z[turn], block[turn], 0);
        engine.broke(engine.view(miner), Crowd.WORLD, x[turn], y[turn], z[turn], block[turn], 0);
        return verdict;
    }

    @Override
    public void verify() {
        Checks.require(!lastBalance().equals(lastPayersBalance), "the last block did not pay");
    }

    private String lastBalance() {
        return crowd.value(crowd.ids[Crowd.SIZE - 1], Reads.BALANCE);
    }
}
