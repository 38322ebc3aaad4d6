package cumbre.papercheck;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.bukkit.Material;
import org.bukkit.block.Block;
import org.bukkit.block.BlockFace;
import org.bukkit.event.Event;
import org.bukkit.event.block.BlockBreakEvent;
import org.bukkit.event.block.BlockPistonExtendEvent;
import org.bukkit.event.block.BlockPlaceEvent;
import org.bukkit.inventory.EquipmentSlot;
import org.bukkit.inventory.ItemStack;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The quarry lies in solid stone, which is worth 1 a block. */
class BlastsTest extends WithPickaxe {
    private final List<Block> around = new ArrayList<>();

    @BeforeEach
    void buryTheQuarry() {
        for (int x = 10; x <= 22; x++) {
            for (int y = 7; y <= 14; y++) {
                for (int z = -3; z <= 4; z++) {
                    around.add(world.getBlockAt(x, y, z));
                }
            }
        }
        around.removeAll(quarry());
        around.forEach(block -> block.setType(Material.STONE));
    }

    private List<Block> holes() {
        return quarry().stream().filter(Block::isEmpty).toList();
    }

    @Test
    void aLayerPaysForWhatItRemovesAndNotForItsHoles() {
        ana.dig(world.getBlockAt(18, 11, 1));
        enchantForCertain("jackhammer");

        ana.dig(world.getBlockAt(15, 11, 0));

        eventually(() -> assertThat(holes()).hasSize(10).allMatch(block -> block.getY() == 11));
        assertThat(balance(ana, "money")).isEqualByComparingTo("10");
        assertThat(world.sweepUp()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"explosion", "laser", "jackhammer"})
    void fromACornerNoShapeLeavesTheMineAndEachPaysWhatItRemoved(String enchant) {
        enchantForCertain(enchant);

        ana.dig(world.getBlockAt(14, 10, 0));

        eventually(() -> assertThat(holes()).hasSizeGreaterThan(1));
        assertThat(balance(ana, "money")).isEqualByComparingTo(BigDecimal.valueOf(holes().size()));
        assertThat(around).noneMatch(Block::isEmpty);
        assertThat(world.held()).isEmpty();
    }

    @Test
    void aNukePaysForTheWholeMineWhichThenFillsAndStaysFull() {
        enchantForCertain("nuke");

        ana.dig(quarry().getFirst());

        eventually(() -> assertThat(holes()).isEmpty());
        server.getScheduler().performTicks(5);
        assertThat(holes()).isEmpty();
        assertThat(balance(ana, "money")).isEqualByComparingTo("20");
        assertThat(around).noneMatch(Block::isEmpty);
    }

    @Test
    void aBlockThatIsBrokenBeforeTheBlastReachesItNeitherPaysAgainNorDrops() {
        enchantForCertain("jackhammer");
        Client bea = join("Bea");

        ana.dig(world.getBlockAt(14, 10, 0));
        BlockBreakEvent late = bea.dig(world.getBlockAt(18, 10, 1));

        assertThat(late.isCancelled() || !late.isDropItems()).isTrue();
        assertThat(balance(bea, "money")).isZero();
    }

    @Test
    void anotherToolFiresNoEnchant() {
        enchantForCertain("jackhammer");
        ana.dig(world.getBlockAt(14, 11, 0));
        ana.getInventory().setItemInMainHand(new ItemStack(Material.DIAMOND_PICKAXE));

        ana.dig(world.getBlockAt(14, 10, 0));

        eventually(() -> assertThat(holes()).hasSize(11));
        assertThat(balance(ana, "money")).isEqualByComparingTo("11");
    }

    @Test
    void oreThatGetsIntoAHoleEarnsNeitherMoneyNorExperience() {
        Block hole = quarry().getFirst();
        ana.dig(hole);
        List<String> earned = earnings();
        Block outside = hole.getRelative(BlockFace.WEST);
        var push = new BlockPistonExtendEvent(outside.getRelative(BlockFace.WEST), List.of(outside), BlockFace.EAST);
        var place = new BlockPlaceEvent(
                hole, hole.getState(), outside, new ItemStack(Material.DIAMOND_ORE), ana, true, EquipmentSlot.OFF_HAND);
        assertThat(Stream.<Event>of(push, place)).noneMatch(Event::callEvent);

        for (Material ore : List.of(Material.DIAMOND_ORE, Material.STONE)) {
            hole.setType(ore);
            ana.dig(hole);
        }

        assertThat(earnings()).isEqualTo(earned).doesNotContain("0");
    }

    private List<String> earnings() {
        return Stream.of("balance_money", "blocks", "pickaxe_exp", "lucky_charge")
                .map(name -> value(ana, name))
                .toList();
    }
}
