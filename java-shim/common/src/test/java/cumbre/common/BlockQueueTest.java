package cumbre.common;

import static cumbre.common.Wire.real;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.novi.serde.Bytes;
import cumbre.protocol.BlockPos;
import cumbre.protocol.Cuboid;
import cumbre.protocol.Effect;
import cumbre.protocol.Spot;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class BlockQueueTest {
    private static final long NANOS_FOR_A_BLOCK = BlockQueue.BUDGET_NANOS / 1800;
    private static final long TWO_MILLISECONDS = 2_000_000;

    /** Close to overflowing, as {@link System#nanoTime} may be. */
    private long now = Long.MAX_VALUE - BlockQueue.BUDGET_NANOS / 2;

    private final List<Long> written = new ArrayList<>();
    private final BlockQueue queue = new BlockQueue(() -> now, written::add);
    private final SlowSite site = new SlowSite();

    @Test
    void playersAreMovedFirstAndThenXChangesFastestAndYSlowest() {
        var area = new Cuboid(new BlockPos(-1, 5, 8), new BlockPos(0, 6, 9));
        queue.add(blocks(1, 0, area, new byte[] {0, 1, 2, 3, 4, 5, 6, (byte) 200}), site);

        tick();

        assertThat(String.join(" ", site.steps))
                .isEqualTo("evacuate -1,5,8=0 0,5,8=1 -1,5,9=2 0,5,9=3 -1,6,8=4 0,6,8=5 -1,6,9=6 0,6,9=200");
        assertThat(written).containsExactly(1L);
    }

    @Test
    void noTickRunsOverItsBudgetAndEachMovesPlayersOut() {
        queue.add(row(1, 0, 4500), site);
        queue.add(row(2, 0, 4500), site);

        for (int tick = 0; tick < 5; tick++) {
            assertThat(written).doesNotContain(2L);
            site.steps.clear();
            long before = now;
            tick();
            assertThat(now - before).isLessThanOrEqualTo(TWO_MILLISECONDS);
            assertThat(site.steps).startsWith("evacuate");
        }

        assertThat(written).containsExactly(1L, 2L);
        assertThat(site.blocks).isEqualTo(9000);
    }

    @Test
    void aChangeThatIsUnderWayYieldsToTheRestOfTheTickButNeverStalls() {
        queue.add(row(1, 0, 9000), site);
        tick();

        for (long other : List.of(BlockQueue.BUDGET_NANOS / 2, BlockQueue.BUDGET_NANOS * 5)) {
            queue.beginTick();
            now += other;
            long before = now;
            queue.tick();
            long allowed = Math.max(BlockQueue.BUDGET_NANOS - other, BlockQueue.LEAST_NANOS);
            assertThat(now - before)
                    .isBetween(allowed, allowed + BlockQueue.BLOCKS_BETWEEN_CLOCK_READS * NANOS_FOR_A_BLOCK);
        }
    }

    @Test
    void nothingIsWrittenUntilTheChunksAreThere() {
        site.ready = false;
        queue.add(row(1, 0, 10), site);
        tick();
        assertThat(site.steps).isEmpty();

        site.ready = true;
        tick();
        assertThat(written).containsExactly(1L);
    }

    @Test
    void aWorldThatUnloadsIsNeverAnswered() {
        queue.add(row(1, 3, 5000), site);
        queue.add(row(2, 4, 10), site);
        tick();

        queue.forget(3);
        tick();

        assertThat(written).containsExactly(2L);
    }

    @Test
    void aChangeThatThrowsHoldsUpNoOther() {
        var broken = new SlowSite() {
            @Override
            public void evacuate() {
                throw new IllegalStateException("gone");
            }
        };
        queue.add(row(1, 0, 10), broken);
        queue.add(row(2, 0, 10), site);

        assertThatThrownBy(this::tick).hasMessage("gone");
        tick();

        assertThat(written).containsExactly(2L);
    }

    @Test
    void aClearingWritesItsBitsFromTheLowestAndMovesNobody() {
        var area = new Cuboid(new BlockPos(0, 5, 0), new BlockPos(2, 6, 1));
        queue.add(new Effect.Clear(0, area, new Bytes(new byte[] {0b10010, 0b1000})), site);

        tick();

        assertThat(site.steps).containsExactly("1,5,0=0", "1,5,1=0", "2,6,1=0");
        assertThat(written).isEmpty();
    }

    @Test
    void aClearingWaitsForAFillOfItsOwnPlaceAndForNoOther() {
        queue.add(row(1, 0, 2), site);
        queue.add(row(2, 1, 5000), new SlowSite());
        queue.add(new Effect.Clear(0, row(0, 0, 2).area, new Bytes(new byte[] {0b10})), site);

        tick();

        assertThat(site.steps).containsExactly("evacuate", "1,0,0=0", "2,0,0=0", "2,0,0=0");
        assertThat(written).containsExactly(1L);
    }

    @Test
    void aClearingKeepsToTheBudget() {
        var mask = new byte[400];
        Arrays.fill(mask, (byte) -1);
        queue.add(new Effect.Clear(0, row(0, 0, 3200).area, new Bytes(mask)), site);

        tick();
        assertThat(site.blocks).isLessThan(2000);
        tick();
        assertThat(site.blocks).isEqualTo(3200);
    }

    @Test
    void eachRegionHasItsOwnBudgetAndWaitsOnlyForWhatOverlaps() {
        var east = new FarSite();
        var west = new FarSite();
        queue.add(row(1, 0, 2500), east);
        queue.add(row(2, 0, 10), west);
        queue.add(row(3, 1, 5000), west);
        queue.add(row(4, 2, 10), west);

        tick();
        west.tick();
        east.tick();
        assertThat(List.of(east.blocks, west.blocks)).allMatch(blocks -> blocks > 1500 && blocks < 2000);
        assertThat(written).isEmpty();

        tick();
        east.tick();
        west.tick();
        assertThat(written).containsExactly(1L, 2L);
    }

    @Test
    void aChangeThatAnAnswerBringsSharesItsTick() {
        var chained = new ArrayList<BlockQueue>();
        chained.add(new BlockQueue(() -> now, ticket -> chained.getFirst().add(row(ticket + 1, 0, 500), site)));
        chained.getFirst().add(row(1, 0, 500), site);

        chained.getFirst().tick();

        assertThat(site.blocks).isBetween(1500, 2000);
    }

    @Test
    void anIdleTickLeavesNoGarbage() {
        assertThat(Garbage.bytesForEachCall(this::tick)).isZero();
    }

    private void tick() {
        queue.beginTick();
        queue.tick();
    }

    private static Effect.Blocks row(long ticket, int world, int length) {
        var area = new Cuboid(new BlockPos(1, 0, 0), new BlockPos(length, 0, 0));
        return blocks(ticket, world, area, new byte[length]);
    }

    private static Effect.Blocks blocks(long ticket, int world, Cuboid area, byte[] cells) {
        var refuge = new Spot(world, real(0), real(0), real(0));
        return new Effect.Blocks(ticket, world, area, List.of("stone"), new Bytes(cells), refuge);
    }

    private final class FarSite extends SlowSite {
        private boolean isTicking;
        private final Lane lane = new Lane(() -> isTicking);

        void tick() {
            isTicking = true;
            lane.runTasks();
            isTicking = false;
        }

        @Override
        public Region region() {
            return lane;
        }
    }

    private class SlowSite implements BlockQueue.Site {
        final List<String> steps = new ArrayList<>();
        boolean ready = true;
        int blocks;

        @Override
        public boolean isReady() {
            return ready;
        }

        @Override
        public void evacuate() {
            steps.add("evacuate");
        }

        @Override
        public void set(int x, int y, int z, int paletteIndex) {
            steps.add(x + "," + y + "," + z + "=" + paletteIndex);
            blocks++;
            now += NANOS_FOR_A_BLOCK;
        }
    }
}
