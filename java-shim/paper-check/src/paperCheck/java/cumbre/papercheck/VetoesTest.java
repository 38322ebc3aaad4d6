package cumbre.papercheck;

import static org.assertj.core.api.Assertions.assertThat;

import cumbre.api.paper.event.AreaBreakEvent;
import cumbre.api.paper.event.CumbreEvent;
import cumbre.api.paper.event.RankUpEvent;
import cumbre.api.paper.event.RebirthEvent;
import cumbre.api.paper.event.SaleEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.logging.Level;
import org.bukkit.Material;
import org.bukkit.block.Block;
import org.bukkit.event.EventPriority;
import org.bukkit.inventory.ItemStack;
import org.bukkit.util.BoundingBox;
import org.junit.jupiter.api.Test;

class VetoesTest extends WithPickaxe {
    private boolean cancelling = true;

    private <E extends CumbreEvent> List<E> listenTo(Class<E> kind) {
        var heard = new ArrayList<E>();
        neighbourHandles(kind, EventPriority.NORMAL, event -> {
            heard.add(event);
            event.setCancelled(cancelling);
        });
        tick();
        return heard;
    }

    @Test
    void aRankIsPaidForOnlyIfNobodyCancels() {
        List<RankUpEvent> heard = listenTo(RankUpEvent.class);
        give(ana, "coins", 1000);

        ana.type("rankup");
        assertThat(List.of(value(ana, "rank"), value(ana, "balance_coins"))).containsExactly("1", "1000");

        cancelling = false;
        ana.type("rankup");
        assertThat(List.of(value(ana, "rank"), value(ana, "balance_coins"))).containsExactly("2", "250");
        assertThat(heard)
                .hasSize(2)
                .allSatisfy(event -> assertThat(List.of(event.getPlayer(), event.getFrom(), event.getTo()))
                        .isEqualTo(List.of(ana, 1, 2)));
    }

    @Test
    void aCancelledRebirthChangesNothing() {
        List<RebirthEvent> heard = listenTo(RebirthEvent.class);
        console("cumbre set Ana pickaxe 25");
        give(ana, "money", 100_000);

        ana.type("rebirth");
        ana.type("rebirth confirm");

        assertThat(heard).map(RebirthEvent::getTo).containsExactly(1);
        assertThat(List.of(value(ana, "rebirth"), value(ana, "pickaxe_level"), value(ana, "balance_money")))
                .containsExactly("0", "25", "100000");
    }

    @Test
    void goodsThatAreNotSoldWaitInTheBackpack() {
        List<SaleEvent> heard = listenTo(SaleEvent.class);
        ana.getInventory().addItem(new ItemStack(Material.IRON_ORE, 5));

        ana.type("sellall");
        eventually(() -> assertThat(heard).hasSize(1));
        assertThat(heard.getFirst().getGoods()).isEqualTo(Map.of(Material.IRON_ORE, 5L));
        assertThat(heard.getFirst().getWorth()).isEqualByComparingTo("40");
        assertThat(balance(ana, "money")).isZero();

        cancelling = false;
        ana.type("sellall");
        eventually(() -> assertThat(balance(ana, "money")).isEqualByComparingTo("40"));
    }

    @Test
    void aCancelledBlastRemovesAndPaysNothing() {
        List<AreaBreakEvent> heard = listenTo(AreaBreakEvent.class);
        enchantForCertain("jackhammer");

        ana.dig(world.getBlockAt(15, 11, 0));
        eventually(() -> assertThat(heard).hasSize(1));
        heard.getFirst().getArea().expand(1);
        assertThat(List.of(
                        heard.getFirst().getEnchant(),
                        heard.getFirst().getWorld(),
                        heard.getFirst().getArea()))
                .isEqualTo(List.of("jackhammer", world, new BoundingBox(14, 11, 0, 19, 12, 2)));
        assertThat(quarry()).filteredOn(Block::isEmpty).hasSize(1);
        assertThat(balance(ana, "money")).isEqualByComparingTo("1");

        cancelling = false;
        ana.dig(world.getBlockAt(16, 11, 0));
        eventually(() -> assertThat(quarry()).filteredOn(Block::isEmpty).hasSize(10));
        assertThat(balance(ana, "money")).isEqualByComparingTo("10");
    }

    /** A server logs the exception itself. MockBukkit passes it on to Cumbre. */
    @Test
    void aListenerThatThrowsStopsNoPayout() {
        neighbourHandles(SaleEvent.class, EventPriority.NORMAL, event -> {
            throw new IllegalStateException("not written yet");
        });
        tick();

        ana.dig(quarry().getFirst());

        eventually(() -> assertThat(balance(ana, "money")).isEqualByComparingTo("1"));
        assertThat(journal.take(Level.SEVERE)).singleElement().asString().contains("not written yet");
    }
}
