package cumbre.common;

import cumbre.protocol.Cuboid;
import java.util.concurrent.atomic.AtomicBoolean;

/** One bulk change, and how far it has been written. */
abstract class BlockChange {
    final int world;
    final BlockQueue.Site site;

    /** Whether its region has yet to answer a call for a slice. */
    final AtomicBoolean isCalled = new AtomicBoolean();

    /** The last round in which its region had a slice. */
    volatile long lastRound;

    private final Cuboid area;
    private final int minX;
    private final int minY;
    private final int minZ;
    private final int width;
    private final int depth;

    BlockChange(int world, Cuboid area, BlockQueue.Site site) {
        this.world = world;
        this.site = site;
        this.area = area;
        this.minX = area.min.x;
        this.minY = area.min.y;
        this.minZ = area.min.z;
        this.width = area.max.x - minX + 1;
        this.depth = area.max.z - minZ + 1;
    }

    abstract boolean isDone();

    /** Comes before each tick's writing. */
    abstract void beginSlice();

    /** Writes no more than {@code count} blocks. */
    abstract void write(int count);

    /** Comes once, after the last block. */
    abstract void report();

    final void set(int cell, int paletteIndex) {
        int row = cell / width;
        site.set(minX + cell % width, minY + row / depth, minZ + row % depth, paletteIndex);
    }

    final boolean overlaps(BlockChange other) {
        return world == other.world && reaches(area, other.area) && reaches(other.area, area);
    }

    private static boolean reaches(Cuboid one, Cuboid other) {
        return one.max.x >= other.min.x && one.max.y >= other.min.y && one.max.z >= other.min.z;
    }
}
