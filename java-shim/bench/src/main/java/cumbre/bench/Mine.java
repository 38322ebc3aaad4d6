package cumbre.bench;

import cumbre.common.BlockQueue;
import cumbre.protocol.Hot;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Random;
import java.util.stream.IntStream;

/** The only part of the benchmark's world: a cube of blocks, each kept as its number in hot calls. */
final class Mine {
    static final String ID = "bench";
    static final int AIR = Hot.OTHER_BLOCK;

    final int side;
    final int volume;

    private final int[] blocks;
    private final Runnable onWrite;
    private long filled;

    Mine(int side, Runnable onWrite) {
        this.side = side;
        this.volume = side * side * side;
        this.blocks = new int[volume];
        this.onWrite = onWrite;
    }

    /** It never resets by itself, so that no reset falls inside a timed round. */
    String config() {
        return """
                mines:
                  %1$s:
                    name: Bench
                    world: world
                    from: [0, 0, 0]
                    to: [%2$s, %2$s, %2$s]
                    spawn: [-2.5, 0, 0.5]
                    blocks: {stone: 50, coal_ore: 20, iron_ore: 15, gold_ore: 10, diamond_ore: 5}
                    reset: {every: 1h, when-mined: 100%%}
                """.formatted(ID, side - 1);
    }

    /** The numbers of its cells, always in the same order. */
    int[] shuffledCells() {
        var order = new ArrayList<>(IntStream.range(0, volume).boxed().toList());
        Collections.shuffle(order, new Random(volume));
        return order.stream().mapToInt(Integer::intValue).toArray();
    }

    int x(int cell) {
        return cell % side;
    }

    int y(int cell) {
        return cell / side / side;
    }

    int z(int cell) {
        return cell / side % side;
    }

    /** Returns the block that was there. */
    int dig(int cell) {
        int block = blocks[cell];
        blocks[cell] = AIR;
        return block;
    }

    /** How many blocks other than air have ever been written. */
    long filled() {
        return filled;
    }

    /** {@code palette} has the number of each of a change's blocks. */
    BlockQueue.Site site(int... palette) {
        return new BlockQueue.Site() {
            @Override
            public boolean isReady() {
                return true;
            }

            @Override
            public void evacuate() {}

            @Override
            public void set(int x, int y, int z, int paletteIndex) {
                blocks[(y * side + z) * side + x] = palette[paletteIndex];
                filled += palette[paletteIndex] == AIR ? 0 : 1;
                onWrite.run();
            }
        };
    }
}
