package cumbre.paper;

import cumbre.common.Engine;
import cumbre.common.PlayerView;
import java.util.List;
import org.bukkit.block.Block;
import org.bukkit.block.BlockFace;
import org.bukkit.block.data.Directional;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.block.BlockBurnEvent;
import org.bukkit.event.block.BlockDispenseEvent;
import org.bukkit.event.block.BlockExplodeEvent;
import org.bukkit.event.block.BlockFadeEvent;
import org.bukkit.event.block.BlockFertilizeEvent;
import org.bukkit.event.block.BlockFormEvent;
import org.bukkit.event.block.BlockFromToEvent;
import org.bukkit.event.block.BlockGrowEvent;
import org.bukkit.event.block.BlockMultiPlaceEvent;
import org.bukkit.event.block.BlockPistonExtendEvent;
import org.bukkit.event.block.BlockPistonRetractEvent;
import org.bukkit.event.block.BlockPlaceEvent;
import org.bukkit.event.block.BlockSpreadEvent;
import org.bukkit.event.block.LeavesDecayEvent;
import org.bukkit.event.entity.EntityChangeBlockEvent;
import org.bukkit.event.entity.EntityExplodeEvent;
import org.bukkit.event.player.PlayerBucketEmptyEvent;
import org.bukkit.event.player.PlayerBucketEvent;
import org.bukkit.event.player.PlayerBucketFillEvent;
import org.bukkit.event.world.StructureGrowEvent;
import org.jspecify.annotations.Nullable;

/** Every way in which a block changes, other than a player breaking it. The engine says where that may happen. */
record Building(Engine engine, Worlds worlds) implements Listener {
    @EventHandler(priority = EventPriority.HIGH, ignoreCancelled = true)
    void onPlace(BlockPlaceEvent event) {
        PlayerView builder = engine.view(event.getPlayer().getUniqueId());
        event.setCancelled(
                event instanceof BlockMultiPlaceEvent several
                        ? several.getReplacedBlockStates().stream().anyMatch(part -> isClosed(builder, part.getBlock()))
                        : isClosed(builder, event.getBlock()));
    }

    @EventHandler(priority = EventPriority.HIGH, ignoreCancelled = true)
    void onBucketEmpty(PlayerBucketEmptyEvent event) {
        guardBucket(event);
    }

    @EventHandler(priority = EventPriority.HIGH, ignoreCancelled = true)
    void onBucketFill(PlayerBucketFillEvent event) {
        guardBucket(event);
    }

    /** A dispenser empties buckets and places shulker boxes with no other event. */
    @EventHandler(priority = EventPriority.HIGH, ignoreCancelled = true)
    void onDispense(BlockDispenseEvent event) {
        if (event.getBlock().getBlockData() instanceof Directional dispenser) {
            event.setCancelled(isClosed(event.getBlock().getRelative(dispenser.getFacing())));
        }
    }

    @EventHandler(priority = EventPriority.HIGH, ignoreCancelled = true)
    void onPush(BlockPistonExtendEvent event) {
        Block head = event.getBlock().getRelative(event.getDirection());
        event.setCancelled(isClosed(head) || crossesClosed(event.getBlocks(), event.getDirection()));
    }

    @EventHandler(priority = EventPriority.HIGH, ignoreCancelled = true)
    void onPull(BlockPistonRetractEvent event) {
        event.setCancelled(crossesClosed(event.getBlocks(), event.getDirection()));
    }

    @EventHandler(priority = EventPriority.HIGH, ignoreCancelled = true)
    void onEntityBlast(EntityExplodeEvent event) {
        event.blockList().removeIf(this::isClosed);
    }

    @EventHandler(priority = EventPriority.HIGH, ignoreCancelled = true)
    void onBlockBlast(BlockExplodeEvent event) {
        event.blockList().removeIf(this::isClosed);
    }

    @EventHandler(priority = EventPriority.HIGH, ignoreCancelled = true)
    void onFlow(BlockFromToEvent event) {
        event.setCancelled(isClosed(event.getToBlock()));
    }

    /** Endermen, silverfish, withers, and sand that starts or ends a fall. */
    @EventHandler(priority = EventPriority.HIGH, ignoreCancelled = true)
    void onEntityChange(EntityChangeBlockEvent event) {
        event.setCancelled(isClosed(event.getBlock()));
    }

    @EventHandler(priority = EventPriority.HIGH, ignoreCancelled = true)
    void onForm(BlockFormEvent event) {
        event.setCancelled(isClosed(event.getBlock()));
    }

    @EventHandler(priority = EventPriority.HIGH, ignoreCancelled = true)
    void onSpread(BlockSpreadEvent event) {
        event.setCancelled(isClosed(event.getBlock()));
    }

    @EventHandler(priority = EventPriority.HIGH, ignoreCancelled = true)
    void onGrow(BlockGrowEvent event) {
        event.setCancelled(isClosed(event.getBlock()));
    }

    @EventHandler(priority = EventPriority.HIGH, ignoreCancelled = true)
    void onFade(BlockFadeEvent event) {
        event.setCancelled(isClosed(event.getBlock()));
    }

    @EventHandler(priority = EventPriority.HIGH, ignoreCancelled = true)
    void onBurn(BlockBurnEvent event) {
        event.setCancelled(isClosed(event.getBlock()));
    }

    @EventHandler(priority = EventPriority.HIGH, ignoreCancelled = true)
    void onDecay(LeavesDecayEvent event) {
        event.setCancelled(isClosed(event.getBlock()));
    }

    @EventHandler(priority = EventPriority.HIGH, ignoreCancelled = true)
    void onTree(StructureGrowEvent event) {
        event.getBlocks().removeIf(part -> isClosed(part.getBlock()));
    }

    @EventHandler(priority = EventPriority.HIGH, ignoreCancelled = true)
    void onBoneMeal(BlockFertilizeEvent event) {
        event.getBlocks().removeIf(part -> isClosed(part.getBlock()));
    }

    private void guardBucket(PlayerBucketEvent event) {
        event.setCancelled(isClosed(engine.view(event.getPlayer().getUniqueId()), event.getBlock()));
    }

    private boolean crossesClosed(List<Block> moved, BlockFace direction) {
        return moved.stream().anyMatch(block -> isClosed(block) || isClosed(block.getRelative(direction)));
    }

    private boolean isClosed(Block block) {
        return isClosed(null, block);
    }

    private boolean isClosed(@Nullable PlayerView builder, Block block) {
        return !engine.mayBuild(builder, worlds.number(block.getWorld()), block.getX(), block.getY(), block.getZ());
    }
}
