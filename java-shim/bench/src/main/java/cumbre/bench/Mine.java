package cumbre.bench;

import cumbre.common.BlockQueue;

/** The only part of the benchmark's world: a cube of blocks, each kept as its number in hot calls. */
final class Mine {
    static final String ID = "bench";
    static final int SIDE = 48;
    static final int VOLUME = SIDE * SIDE * SIDE;

    /** It never resets by itself, so that no reset falls inside a timed round. */
    static final String CONFIG = """
            mines:
              %1$s:
                name: Bench
                world: world
                from: [0, 0, 0]
                to: [%2$s, %2$s, %2$s]
                spawn: [-2.5, 0, 0.5]
                blocks: {stone: 50, coal_ore: 20, iron_ore: 15, gold_ore: 10, diamond_ore: 5}
                reset: {every: 1h, when-mined: 100%%}
            """.formatted(ID, SIDE - 1);

    private final int[][][] blocks = new int[SIDE][SIDE][SIDE];
    private long writes;

    int blockAt(int x, int y, int z) {
        return blocks[x][y][z];
    }

    long writes() {
        return writes;
    }

    /** {@code palette} has the number of each of a fill's blocks. */
    BlockQueue.Site site(int[] palette) {
        return new BlockQueue.Site() {
            @Override
            public boolean isReady() {
                return true;
            }

            @Override
            public void evacuate() {}

            @Override
            public void set(int x, int y, int z, int paletteIndex) {
                blocks[x][y][z] = palette[paletteIndex];
                writes++;
            }
        };
    }
}
