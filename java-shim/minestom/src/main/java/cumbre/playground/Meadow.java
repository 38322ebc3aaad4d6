package cumbre.playground;

import java.util.Objects;
import net.minestom.server.MinecraftServer;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.instance.ChunkLoader;
import net.minestom.server.instance.Instance;
import net.minestom.server.instance.LightingChunk;
import net.minestom.server.instance.block.Block;

/** The flat world, where it is always noon. It is made afresh on each start. */
final class Meadow {
    /** The y of the feet of whoever stands on the grass. */
    static final int SURFACE = 40;

    /** Facing east, toward the mine. */
    static final Pos SPAWN = new Pos(0.5, SURFACE, 0.5, -90, 0);

    private static final int BEDROCK = SURFACE - 8;
    private static final int NOON = 6000;

    private Meadow() {}

    static Instance create() {
        var world = MinecraftServer.getInstanceManager().createInstanceContainer(ChunkLoader.noop());
        world.setChunkSupplier(LightingChunk::new);
        world.setGenerator(unit -> {
            unit.modifier().fillHeight(BEDROCK, BEDROCK + 1, Block.BEDROCK);
            unit.modifier().fillHeight(BEDROCK + 1, SURFACE - 1, Block.DIRT);
            unit.modifier().fillHeight(SURFACE - 1, SURFACE, Block.GRASS_BLOCK);
        });
        world.setTime(NOON);
        Objects.requireNonNull(world.defaultClock()).pause();
        return world;
    }
}
