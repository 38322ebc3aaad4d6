package cumbre.minestom;

import cumbre.common.BlockQueue;
import cumbre.protocol.Cuboid;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import net.minestom.server.coordinate.CoordConversion;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.entity.Player;
import net.minestom.server.instance.Instance;
import net.minestom.server.instance.block.Block;

/** The part of an instance that one bulk change writes. */
final class InstanceSite implements BlockQueue.Site {
    private final Instance instance;
    private final Cuboid area;
    private final List<Block> palette;
    private final Consumer<Player> rescue;
    private final BlockWrites writes;
    private final CompletableFuture<Void> chunks;

    InstanceSite(Instance instance, Cuboid area, List<String> palette, Consumer<Player> rescue, BlockWrites writes) {
        this.instance = instance;
        this.area = area;
        this.palette = palette.stream().map(GameNames::block).toList();
        this.rescue = rescue;
        this.writes = writes;
        this.chunks = loadChunks(instance, area);
    }

    @Override
    public boolean isReady() {
        return chunks.isDone();
    }

    @Override
    public void evacuate() {
        List.copyOf(instance.getPlayers()).stream().filter(this::isInside).forEach(rescue);
    }

    @Override
    public void set(int x, int y, int z, int paletteIndex) {
        writes.set(Objects.requireNonNull(instance.getChunkAt(x, z)), x, y, z, palette.get(paletteIndex));
    }

    private boolean isInside(Player player) {
        Pos feet = player.getPosition();
        var body = player.getBoundingBox();
        return overlaps(feet.x() + body.minX(), feet.x() + body.maxX(), area.min.x, area.max.x)
                && overlaps(feet.y() + body.minY(), feet.y() + body.maxY(), area.min.y, area.max.y)
                && overlaps(feet.z() + body.minZ(), feet.z() + body.maxZ(), area.min.z, area.max.z);
    }

    private static boolean overlaps(double from, double to, int firstBlock, int lastBlock) {
        return to > firstBlock && from < lastBlock + 1;
    }

    private static CompletableFuture<Void> loadChunks(Instance instance, Cuboid area) {
        var loading = new ArrayList<CompletableFuture<?>>();
        int lastX = CoordConversion.globalToChunk(area.max.x);
        int lastZ = CoordConversion.globalToChunk(area.max.z);
        for (int x = CoordConversion.globalToChunk(area.min.x); x <= lastX; x++) {
            for (int z = CoordConversion.globalToChunk(area.min.z); z <= lastZ; z++) {
                loading.add(instance.loadChunk(x, z));
            }
        }
        return CompletableFuture.allOf(loading.toArray(CompletableFuture<?>[]::new));
    }
}
