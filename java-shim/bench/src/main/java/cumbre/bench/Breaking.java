package cumbre.bench;

import cumbre.protocol.Hot;
import java.util.Arrays;
import java.util.List;
import org.openjdk.jmh.infra.Blackhole;

/** Each player breaks a block somewhere in the mine with their pickaxe: both of the listener's calls. */
final class Breaking implements Workload {
    /** A block that another player's blast took earlier in the round pays nothing, so several miners are watched. */
    private static final int WATCHED = 10;

    private final Crowd crowd;
    private final boolean drawn;
    private final int[] cellOrder;
    private final int[] x = new int[Crowd.SIZE];
    private final int[] y = new int[Crowd.SIZE];
    private final int[] z = new int[Crowd.SIZE];
    private final int[] block = new int[Crowd.SIZE];
    private int passed;
    private List<String> balances = List.of();

    private Breaking(Crowd crowd, boolean drawn) {
        this.crowd = crowd;
        this.drawn = drawn;
        this.cellOrder = crowd.mine.shuffledCells();
    }

    /** What a break shows, such as a blast or a sound, stays in the engine until the round is over. */
    static Breaking undrawn(Crowd crowd) {
        return new Breaking(crowd, false);
    }

    /** Without the two enchants that blast, to show what those cost. */
    static Workload withoutAreas(Crowd crowd) {
        LateGame.switchAreas(crowd, false);
        var breaking = undrawn(crowd);
        return new Workload() {
            @Override
            public void prepare() {
                breaking.prepare();
            }

            @Override
            public void run(int turn, Blackhole sink) {
                breaking.run(turn, sink);
            }

            @Override
            public void verify() {
                breaking.verify();
            }

            @Override
            public void restore() {
                LateGame.switchAreas(crowd, true);
            }
        };
    }

    static Breaking drawn(Crowd crowd) {
        return new Breaking(crowd, true);
    }

    @Override
    public void prepare() {
        crowd.host.holdEffects(false);
        crowd.host.tick();
        aim();
        crowd.host.holdEffects(!drawn);
    }

    /** Picks each player's block. */
    void aim() {
        Mine mine = crowd.mine;
        // Blasts take several blocks for each one that is broken, so by now most of the mine is gone.
        if (passed > mine.volume / 4) {
            crowd.refill();
            passed = 0;
        }
        for (int turn = 0; turn < Crowd.SIZE; ) {
            int cell = cellOrder[passed++];
            x[turn] = mine.x(cell);
            y[turn] = mine.y(cell);
            z[turn] = mine.z(cell);
            block[turn] = mine.dig(cell);
            turn += block[turn] == Mine.AIR ? 0 : 1;
        }
        balances = balances();
    }

    @Override
    public void run(int turn, Blackhole sink) {
        sink.consume(dig(turn));
    }

    int dig(int turn) {
        return crowd.dig(turn, x[turn], y[turn], z[turn], block[turn], Hot.WITH_PICKAXE);
    }

    @Override
    public void verify() {
        Checks.require(!balances().equals(balances), "the last blocks did not pay");
    }

    private List<String> balances() {
        return Arrays.stream(crowd.ids, 0, WATCHED)
                .map(miner -> crowd.value(miner, Reads.BALANCE))
                .toList();
    }
}
