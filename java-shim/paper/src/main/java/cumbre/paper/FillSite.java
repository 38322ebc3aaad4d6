package cumbre.paper;

import cumbre.common.BlockQueue;
import cumbre.protocol.Cuboid;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.bukkit.GameMode;
import org.bukkit.Material;
import org.bukkit.World;
import org.bukkit.block.Block;
import org.bukkit.block.data.BlockData;
import org.bukkit.entity.Player;
import org.bukkit.util.BoundingBox;
import org.jspecify.annotations.Nullable;

/** The part of a world that one bulk change fills. */
final class FillSite implements BlockQueue.Site {
    private final World world;
    private final BoundingBox space;
    private final List<Material> palette;
    private final List<BlockData> states;
    private final HeldChunks chunks;

    /** Null where blocks are only cleared. */
    private final @Nullable Consumer<Player> toRefuge;

    FillSite(World world, Cuboid area, List<Material> palette, HeldChunks chunks, @Nullable Consumer<Player> toRefuge) {
        this.world = world;
        this.space =
                new BoundingBox(area.min.x, area.min.y, area.min.z, area.max.x + 1, area.max.y + 1, area.max.z + 1);
        this.palette = palette;
        this.states = palette.stream().map(block -> block.createBlockData()).toList();
        this.chunks = chunks;
        this.toRefuge = toRefuge;
    }

    @Override
    public boolean isReady() {
        return toRefuge == null ? chunks.holdIfMissing() : chunks.hold();
    }

    @Override
    public void release() {
        chunks.release();
    }

    @Override
    public void evacuate() {
        for (Player player : world.getPlayers()) {
            if (player.getGameMode() != GameMode.SPECTATOR && space.overlaps(player.getBoundingBox())) {
                Objects.requireNonNull(toRefuge).accept(player);
            }
        }
    }

    @Override
    public void set(int x, int y, int z, int paletteIndex) {
        Block block = world.getBlockAt(x, y, z);
        if (block.getType() != palette.get(paletteIndex)) {
            block.setBlockData(states.get(paletteIndex), false);
        }
    }
}
