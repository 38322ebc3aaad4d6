package cumbre.papercheck;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.bukkit.ExplosionResult;
import org.bukkit.Material;
import org.bukkit.TreeType;
import org.bukkit.block.Block;
import org.bukkit.block.BlockFace;
import org.bukkit.block.BlockState;
import org.bukkit.entity.Creeper;
import org.bukkit.entity.Enderman;
import org.bukkit.event.Event;
import org.bukkit.event.block.BlockBurnEvent;
import org.bukkit.event.block.BlockExplodeEvent;
import org.bukkit.event.block.BlockFadeEvent;
import org.bukkit.event.block.BlockFormEvent;
import org.bukkit.event.block.BlockFromToEvent;
import org.bukkit.event.block.BlockGrowEvent;
import org.bukkit.event.block.BlockPistonExtendEvent;
import org.bukkit.event.block.BlockPistonRetractEvent;
import org.bukkit.event.block.BlockPlaceEvent;
import org.bukkit.event.block.BlockSpreadEvent;
import org.bukkit.event.block.LeavesDecayEvent;
import org.bukkit.event.entity.EntityChangeBlockEvent;
import org.bukkit.event.entity.EntityExplodeEvent;
import org.bukkit.event.player.PlayerBucketEmptyEvent;
import org.bukkit.event.player.PlayerBucketFillEvent;
import org.bukkit.event.world.StructureGrowEvent;
import org.bukkit.inventory.EquipmentSlot;
import org.bukkit.inventory.ItemStack;
import org.junit.jupiter.api.Test;

/** Nothing but a player's own break changes a mine, and nothing outside one is held up. */
class ProtectionTest extends InGame {
    private Block inside() {
        return world.getBlockAt(14, 10, 0);
    }

    private Block outside() {
        return world.getBlockAt(5, 10, 0);
    }

    private void assertStoppedOnlyInside(Function<Block, Event> at) {
        assertThat(at.apply(inside()).callEvent()).as("allowed inside").isFalse();
        assertThat(at.apply(outside()).callEvent()).as("allowed outside").isTrue();
    }

    @Test
    void placing() {
        assertStoppedOnlyInside(block -> new BlockPlaceEvent(
                block,
                block.getState(),
                block.getRelative(BlockFace.DOWN),
                new ItemStack(Material.STONE),
                ana,
                true,
                EquipmentSlot.HAND));
    }

    @Test
    void buckets() {
        var bucket = new ItemStack(Material.BUCKET);
        assertStoppedOnlyInside(block -> new PlayerBucketEmptyEvent(
                ana, block, block, BlockFace.UP, Material.LAVA_BUCKET, bucket, EquipmentSlot.HAND));
        assertStoppedOnlyInside(block -> new PlayerBucketFillEvent(
                ana, block, block, BlockFace.UP, Material.BUCKET, bucket, EquipmentSlot.HAND));
    }

    @Test
    void pistons() {
        assertStoppedOnlyInside(block -> new BlockPistonExtendEvent(
                block.getRelative(BlockFace.WEST, 2), List.of(block.getRelative(BlockFace.WEST)), BlockFace.EAST));
        assertStoppedOnlyInside(block ->
                new BlockPistonRetractEvent(block.getRelative(BlockFace.WEST, 2), List.of(block), BlockFace.WEST));
    }

    @Test
    void liquidsAndTheStoneThatTheyMake() {
        assertStoppedOnlyInside(block -> new BlockFromToEvent(block.getRelative(BlockFace.WEST), block));
        assertStoppedOnlyInside(block -> new BlockFormEvent(block, block.getState()));
    }

    @Test
    void fireGrowthAndDecay() {
        assertStoppedOnlyInside(block -> new BlockBurnEvent(block, null));
        assertStoppedOnlyInside(
                block -> new BlockSpreadEvent(block, block.getRelative(BlockFace.WEST), block.getState()));
        assertStoppedOnlyInside(block -> new BlockGrowEvent(block, block.getState()));
        assertStoppedOnlyInside(block -> new BlockFadeEvent(block, block.getState()));
        assertStoppedOnlyInside(LeavesDecayEvent::new);
    }

    @Test
    void mobs() {
        var enderman = world.spawn(outside().getLocation(), Enderman.class);
        assertStoppedOnlyInside(block -> new EntityChangeBlockEvent(enderman, block, Material.AIR.createBlockData()));
    }

    @Test
    void explosionsSpareTheMineAlone() {
        var creeper = world.spawn(outside().getLocation(), Creeper.class);
        var ofMob = new EntityExplodeEvent(
                creeper,
                creeper.getLocation(),
                new ArrayList<>(List.of(inside(), outside())),
                1,
                ExplosionResult.DESTROY);
        var ofBed = new BlockExplodeEvent(
                outside(),
                outside().getState(),
                new ArrayList<>(List.of(inside(), outside())),
                1,
                ExplosionResult.DESTROY);

        assertThat(ofMob.callEvent() && ofBed.callEvent()).isTrue();

        assertThat(ofMob.blockList()).containsExactly(outside());
        assertThat(ofBed.blockList()).containsExactly(outside());
    }

    @Test
    void treesStopAtItsEdge() {
        var parts = new ArrayList<>(List.of(inside().getState(), outside().getState()));

        new StructureGrowEvent(outside().getLocation(), TreeType.TREE, false, null, parts).callEvent();

        assertThat(parts).map(BlockState::getBlock).containsExactly(outside());
    }

    @Test
    void theSamePlaceInAnotherWorldIsFree() {
        ChunkedWorld nether = loadWorld("nether");

        assertThat(new LeavesDecayEvent(nether.getBlockAt(inside().getLocation())).callEvent())
                .isTrue();
    }
}
