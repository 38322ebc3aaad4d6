package cumbre.papercheck;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.logging.Level;
import java.util.stream.IntStream;
import org.bukkit.Material;
import org.bukkit.NamespacedKey;
import org.bukkit.entity.Item;
import org.bukkit.event.Event;
import org.bukkit.event.EventPriority;
import org.bukkit.event.inventory.ClickType;
import org.bukkit.event.player.PlayerInteractEvent;
import org.bukkit.inventory.EquipmentSlot;
import org.bukkit.inventory.ItemStack;
import org.bukkit.persistence.PersistentDataType;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ItemsTest extends InGame {
    private static final NamespacedKey TAG = new NamespacedKey("cumbre", "item");

    @Test
    void aBoosterGlintsAndCarriesItsSerial() {
        ItemStack booster = receive(ana, "booster:sell");

        assertThat(booster.getType()).isEqualTo(Material.GOLD_NUGGET);
        assertThat(booster.getItemMeta().getDisplayName()).contains("Sell Booster");
        assertThat(String.join(" ", booster.getItemMeta().getLore())).contains("+25%");
        assertThat(booster.getItemMeta().getEnchantmentGlintOverride()).isTrue();
        assertThat(tag(booster)).matches("booster:sell/\\p{XDigit}{32}");
    }

    @ParameterizedTest
    @EnumSource(names = {"HAND", "OFF_HAND"})
    void theOneThatWasUsedIsTakenFromEitherHand(EquipmentSlot hand) {
        ItemStack booster = receive(ana, "booster:sell");
        ana.getInventory().setHeldItemSlot(4);
        ana.getInventory().setItem(0, booster.clone());
        ana.getInventory().setItem(hand, booster);

        PlayerInteractEvent click = ana.rightClick(hand, null);

        assertThat(click.useItemInHand()).isEqualTo(Event.Result.DENY);
        eventually(() -> assertThat(ana.getInventory().getItem(hand).isEmpty()).isTrue());
        eventually(() -> assertThat(value(ana, "stat_sell")).isEqualTo("+25%"));
        assertThat(ana.getInventory().getItem(0)).isEqualTo(booster);
    }

    @Test
    void oneClickUsesOneItemThoughBothHandsHoldOne() {
        ItemStack first = receive(ana, "booster:sell");
        ItemStack second = receive(ana, "booster:hunt");
        ana.getInventory().setItemInMainHand(first);
        ana.getInventory().setItemInOffHand(second);

        ana.rightClick(EquipmentSlot.HAND, quarry().getFirst());
        tick();
        PlayerInteractEvent otherHand = ana.rightClick(EquipmentSlot.OFF_HAND, quarry().getFirst());
        awaitStorage();

        assertThat(otherHand.useInteractedBlock()).isEqualTo(Event.Result.DENY);
        assertThat(ana.belongings()).containsExactly(second);
        assertThat(value(ana, "stat_kill-reward")).isEqualTo("+0%");

        ana.rightClick(EquipmentSlot.OFF_HAND, null);
        eventually(() -> assertThat(value(ana, "stat_kill-reward")).isEqualTo("+50%"));
    }

    @Test
    void oneThatHasLeftItsSlotIsTakenFromTheCursor() {
        ItemStack booster = receive(ana, "booster:sell");
        neighbourHandles(PlayerInteractEvent.class, EventPriority.NORMAL, click -> {
            ana.setItemOnCursor(booster.clone());
            ana.getInventory().clear();
        });

        ana.use(booster);

        eventually(() -> assertThat(ana.getItemOnCursor().isEmpty()).isTrue());
        eventually(() -> assertThat(value(ana, "stat_sell")).isEqualTo("+25%"));
    }

    @Test
    void aCopyIsRefusedAndLogged() {
        Client bea = join("Bea");
        ItemStack booster = receive(ana, "booster:sell");
        ana.use(booster.clone());
        eventually(() -> assertThat(ana.belongings()).isEmpty());

        bea.use(booster.clone());

        eventually(() -> assertThat(Line.join(bea.chat())).contains("already"));
        assertThat(value(bea, "stat_sell")).isEqualTo("+0%");
        assertThat(journal.take(Level.WARNING)).singleElement().asString().contains("Bea", "booster:sell");
    }

    @Test
    void eachVoucherOfAStackBecomesAnItemWithItsOwnSerial() {
        ana.setOp(true);
        ana.type("cumbre template booster:sell");
        eventually(() -> assertThat(ana.belongings()).hasSize(1));
        ItemStack voucher = ana.belongings().getFirst();
        assertThat(tag(voucher)).isEqualTo("booster:sell/voucher");
        Client bea = join("Bea");

        bea.use(voucher.asQuantity(2));
        eventually(() -> assertThat(bea.belongings()).hasSize(2).contains(voucher.asOne()));
        awaitStorage();
        bea.rightClick(EquipmentSlot.HAND, null);

        eventually(() -> assertThat(bea.belongings())
                .map(ItemsTest::tag)
                .hasSize(2)
                .doesNotHaveDuplicates()
                .doesNotContain(tag(voucher)));
        assertThat(value(bea, "stat_sell")).isEqualTo("+0%");
    }

    @Test
    void whatDoesNotFitWaitsInTheBank() {
        IntStream.range(0, ana.getInventory().getSize())
                .forEach(slot -> ana.getInventory().setItem(slot, new ItemStack(Material.DIRT, 64)));

        console("cumbre give Ana booster:sell");

        eventually(() -> assertThat(Line.join(ana.chat())).contains("/bank"));
        assertThat(world.getEntitiesByClass(Item.class)).isEmpty();
        ana.getInventory().clear();
        ana.type("bank");
        tick();
        ana.click(ana.window().first(Material.GOLD_NUGGET), ClickType.LEFT);
        eventually(() -> assertThat(ana.belongings()).map(ItemStack::getType).containsExactly(Material.GOLD_NUGGET));

        ana.type("bank claim");
        awaitStorage();
        assertThat(ana.belongings()).hasSize(1);
    }

    @Test
    void aDeadPlayersItemGoesToTheBank() {
        ana.setHealth(0);

        console("cumbre give Ana booster:sell");

        eventually(() -> assertThat(Line.join(ana.chat())).contains("/bank"));
        assertThat(ana.belongings()).isEmpty();
    }

    @Test
    void oneForAnOfflinePlayerWaitsForThem() {
        ana.disconnect();
        console("cumbre give Ana booster:sell");
        awaitStorage();
        assertThat(ana.belongings()).isEmpty();

        ana.reconnect();
        eventually(() -> assertThat(value(ana, "rank")).isEqualTo("1"));
        ana.type("bank claim");

        eventually(() -> assertThat(ana.belongings()).hasSize(1));
    }

    @Test
    void anotherPluginCanRefuseTheUse() {
        neighbourHandles(PlayerInteractEvent.class, EventPriority.NORMAL, click -> click.setCancelled(true));

        ana.use(receive(ana, "booster:sell"));
        awaitStorage();

        assertThat(ana.belongings()).hasSize(1);
        assertThat(value(ana, "stat_sell")).isEqualTo("+0%");
    }

    @Test
    void aPlainItemIsLeftAlone() {
        assertThat(ana.use(new ItemStack(Material.GOLD_NUGGET)).useItemInHand()).isEqualTo(Event.Result.DEFAULT);
    }

    private static String tag(ItemStack stack) {
        return stack.getItemMeta().getPersistentDataContainer().get(TAG, PersistentDataType.STRING);
    }
}
