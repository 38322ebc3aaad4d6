package cumbre.paper;

import static cumbre.paper.Places.chunk;

import cumbre.common.BlockQueue;
import cumbre.common.Region;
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
    private final Schedule schedule;
    private final World world;
    private final Cuboid area;
    private final Region region;
    private final BoundingBox space;
    private final List<Material> palette;
    private final List<BlockData> states;
    private final HeldChunks chunks;

    /** Null where blocks are only cleared. */
    private final @Nullable Consumer<Player> toRefuge;

    FillSite(
            Schedule schedule,
            World world,
            Cuboid area,
            List<Material> palette,
            HeldChunks chunks,
            @Nullable Consumer<Player> toRefuge) {
        this.schedule = schedule;
        this.world = world;
        this.area = area;
        this.region = schedule.regionAt(world, chunk(area.min.x), chunk(area.min.z));
        this.space = Places.box(area);
        this.palette = palette;
        this.states = palette.stream().map(block -> block.createBlockData()).toList();
        this.chunks = chunks;
        this.toRefuge = toRefuge;
    }

    @Override
    public Region region() {
        return region;
    }

    /** Folia merges the regions of chunks that are loaded side by side. */
    @Override
    public boolean isReady() {
        return (toRefuge == null ? chunks.holdIfMissing() : chunks.hold())
                && schedule.owns(world, chunk(area.min.x), chunk(area.min.z), chunk(area.max.x), chunk(area.max.z));
    }

    @Override
    public void release() {
        chunks.release();
    }

    @Override
    public void evacuate() {
        for (Player player : world.getPlayers()) {
            if (schedule.owns(player)
                    && player.getGameMode() != GameMode.SPECTATOR
                    && space.overlaps(player.getBoundingBox())) {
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
