package cumbre.papercheck;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.bukkit.entity.Villager;
import org.bukkit.event.inventory.ClickType;
import org.bukkit.inventory.EquipmentSlot;
import org.bukkit.inventory.InventoryView;
import org.bukkit.inventory.ItemStack;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Ana is in full gear, with the rank and the coins for a prestige. */
class PrestigeOnceTest extends InGame {
    private static final String CONFIRM = "Confirm";

    private final List<ItemStack> worn = new ArrayList<>();
    private ItemStack spare;

    @BeforeEach
    void getReady() {
        var slots = List.of(
                EquipmentSlot.HAND, EquipmentSlot.HEAD, EquipmentSlot.CHEST, EquipmentSlot.LEGS, EquipmentSlot.FEET);
        Stream.of("sword", "helmet", "chestplate", "leggings", "boots")
                .forEach(piece -> worn.add(receive(ana, "gear:recruit-" + piece)));
        spare = receive(ana, "gear:ranger-helmet");
        IntStream.range(0, slots.size())
                .forEach(piece -> ana.getInventory()
                        .setItem(slots.get(piece), worn.get(piece).clone()));
        ana.getInventory().setItem(Windows.FIRST_IN_STORAGE, spare.clone());
        qualify();
    }

    private void qualify() {
        set(ana, "rank", 10);
        give(ana, "coins", 40_000);
    }

    private void press(String name) {
        ana.click(Icons.slotOf(ana, name), ClickType.LEFT);
        tick();
    }

    private void openTheOffer() {
        ana.type("guild");
        tick();
        press("Prestige\n");
    }

    private void assertOnePrestige() {
        awaitStorage();
        assertThat(List.of(value(ana, "prestige"), value(ana, "rank"), value(ana, "balance_coins")))
                .containsExactly("1", "1", "0");
        assertThat(world.sweepUp()).containsExactlyInAnyOrderElementsOf(worn);
        assertThat(ana.belongings()).containsExactly(spare);
    }

    @Test
    void byTheCommandTheGearFallsAtOnce() {
        ana.type("prestige");
        ana.type("prestige confirm");

        assertThat(ana.belongings()).containsExactly(spare);
        assertOnePrestige();
    }

    @Test
    void byTheMenu() {
        openTheOffer();
        press(CONFIRM);

        assertOnePrestige();
    }

    @Test
    void byTheAttendant() {
        place("npc", "guild", ana.getLocation());
        ana.talkTo(world.present(Villager.class).getFirst());
        tick();
        press("Prestige\n");
        press(CONFIRM);

        assertOnePrestige();
    }

    @Test
    void clicksInOneTickGiveOne() {
        openTheOffer();
        int confirm = Icons.slotOf(ana, CONFIRM);

        Stream.of(ClickType.LEFT, ClickType.DOUBLE_CLICK, ClickType.LEFT, ClickType.RIGHT)
                .forEach(kind -> ana.click(confirm, kind));

        assertOnePrestige();
    }

    @Test
    void aDoubleClickOnTheWayInConfirmsNothing() {
        ana.type("guild");
        tick();
        int button = Icons.slotOf(ana, "Prestige\n");

        for (int click = 0; click < 2; click++) {
            ana.click(button, ClickType.LEFT);
            tick();
        }

        assertThat(List.of(value(ana, "prestige"), value(ana, "balance_coins"))).containsExactly("0", "40000");
    }

    @Test
    void aSecondMenuConfirmsNoSecondOneThoughSheCouldPay() {
        openTheOffer();
        InventoryView first = ana.getOpenInventory();
        int confirm = Icons.slotOf(ana, CONFIRM);
        openTheOffer();

        ana.click(confirm, ClickType.LEFT);
        set(ana, "rank", 11);
        give(ana, "coins", 1_000_000);
        ana.click(confirm, ClickType.LEFT);
        Windows.click(first, confirm, ClickType.LEFT);
        ana.type("prestige confirm");

        awaitStorage();
        assertThat(List.of(value(ana, "prestige"), value(ana, "balance_coins"))).containsExactly("1", "1000000");
    }

    @Test
    void aQuitBeforeConfirmingCostsNothing() {
        openTheOffer();

        rejoin(ana);
        ana.type("prestige confirm");

        assertThat(List.of(value(ana, "prestige"), value(ana, "rank"), value(ana, "balance_coins")))
                .containsExactly("0", "10", "40000");
        assertThat(world.sweepUp()).isEmpty();
    }

    @Test
    void aQuitInTheTickOfTheClickGivesOneAndTheGearFallsOnce() {
        openTheOffer();
        ana.click(Icons.slotOf(ana, CONFIRM), ClickType.LEFT);

        rejoin(ana);

        assertOnePrestige();
    }
}
