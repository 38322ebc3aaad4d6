package cumbre.papercheck;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.math.BigDecimal;
import java.util.List;
import java.util.stream.IntStream;
import org.bukkit.GameMode;
import org.bukkit.Material;
import org.bukkit.block.Block;
import org.bukkit.entity.Item;
import org.bukkit.event.EventPriority;
import org.bukkit.event.HandlerList;
import org.bukkit.event.block.BlockBreakEvent;
import org.bukkit.inventory.ItemStack;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class BreakingTest extends InGame {
    private Block stone() {
        return quarry().getFirst();
    }

    private void shrinkTheBackpackAway() throws IOException {
        configure("prices.yml", "backpack.holds", 0);
        reload();
    }

    @Test
    void aMinesBlockPaysAndDropsNothing() {
        BlockBreakEvent broken = ana.dig(stone());

        assertThat(broken.isCancelled()).isFalse();
        assertThat(broken.isDropItems()).isFalse();
        assertThat(broken.getExpToDrop()).isZero();
        assertThat(balance(ana, "money")).isPositive();
        assertThat(ana.getInventory().isEmpty()).isTrue();
    }

    @Test
    void sellAndExtractionScaleThePay() {
        ana.dig(quarry().get(0));
        BigDecimal price = balance(ana, "money");
        bonus(ana, "sell", 0.5);
        bonus(ana, "extraction", 1);

        ana.dig(quarry().get(1));

        assertThat(balance(ana, "money").subtract(price))
                .isPositive()
                .isEqualByComparingTo(price.multiply(BigDecimal.valueOf(3)));
    }

    @Test
    void earningsAreSummedOnTheActionBar() {
        List<Line> before = ana.chat();
        quarry().subList(0, 3).forEach(ana::dig);

        eventually(() -> assertThat(ana.actionBars()).anyMatch(bar -> bar.equals("+$3 (3 sold)")));
        assertThat(ana.chat()).isEqualTo(before);
    }

    @Test
    void aBlockOutsideEveryMineIsLeftToTheServer() {
        Block outside = world.getBlockAt(13, 10, 0);
        outside.setType(Material.STONE);

        BlockBreakEvent broken = ana.dig(outside);

        assertThat(broken.isCancelled()).isFalse();
        assertThat(broken.isDropItems()).isTrue();
        assertThat(broken.getExpToDrop()).isOne();
        assertThat(balance(ana, "money")).isZero();
    }

    @ParameterizedTest
    @EnumSource(names = {"LOWEST", "HIGHEST"})
    void aBreakThatAnotherPluginCancelsPaysNothingUntilItIsAllowed(EventPriority priority) {
        neighbourHandles(BlockBreakEvent.class, priority, event -> event.setCancelled(true));
        ana.dig(stone());
        assertThat(balance(ana, "money")).isZero();

        HandlerList.unregisterAll(neighbour);
        ana.dig(stone());
        assertThat(balance(ana, "money")).isPositive();
    }

    @Test
    void aBreakThatIsCancelledAndThenAllowedDoesNotBothPayAndDrop() {
        neighbourHandles(BlockBreakEvent.class, EventPriority.LOWEST, event -> event.setCancelled(true));
        neighbourHandles(BlockBreakEvent.class, EventPriority.HIGHEST, event -> event.setCancelled(false));

        assertThat(ana.dig(stone()).isDropItems()).isFalse();
        assertThat(balance(ana, "money")).isPositive();
    }

    @Test
    void creativeModePaysNothing() {
        ana.setGameMode(GameMode.CREATIVE);

        assertThat(ana.dig(stone()).isCancelled()).isFalse();
        assertThat(balance(ana, "money")).isZero();
    }

    @Test
    void aBlockThatIsPutBackPaysOnlyOnce() {
        ana.dig(stone());
        BigDecimal once = balance(ana, "money");

        stone().setType(Material.STONE);
        ana.dig(stone());

        assertThat(balance(ana, "money")).isPositive().isEqualTo(once);
    }

    @Test
    void withAutoSellOffAndNoRoomInTheBackpackTheYieldGoesToTheInventory() throws IOException {
        shrinkTheBackpackAway();
        ana.type("autosell off");
        bonus(ana, "extraction", 2);

        assertThat(ana.dig(stone()).isDropItems()).isFalse();

        eventually(() -> assertThat(ana.getInventory().getItem(0)).isEqualTo(new ItemStack(Material.STONE, 3)));
        assertThat(balance(ana, "money")).isZero();
    }

    @Test
    void aYieldThatDoesNotFitFallsAtTheMinersFeet() throws IOException {
        shrinkTheBackpackAway();
        ana.type("autosell off");
        IntStream.range(0, ana.getInventory().getSize())
                .forEach(slot -> ana.getInventory().setItem(slot, new ItemStack(Material.DIRT, 64)));

        ana.dig(stone());

        eventually(() -> assertThat(world.getEntitiesByClass(Item.class))
                .map(Item::getItemStack)
                .containsExactly(new ItemStack(Material.STONE)));
    }

    @Test
    void aLockedMineCannotBeDugUntilItsRankIsReached() {
        assertThat(ana.dig(vault()).isCancelled()).isTrue();
        assertThat(balance(ana, "money")).isZero();

        set(ana, "rank", 2);

        assertThat(ana.dig(vault()).isCancelled()).isFalse();
        assertThat(balance(ana, "money")).isPositive();
    }
}
