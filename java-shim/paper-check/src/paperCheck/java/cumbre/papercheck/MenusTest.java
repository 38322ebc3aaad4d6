package cumbre.papercheck;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.bukkit.Material;
import org.bukkit.event.EventPriority;
import org.bukkit.event.inventory.ClickType;
import org.bukkit.event.inventory.InventoryClickEvent;
import org.bukkit.event.inventory.InventoryDragEvent;
import org.bukkit.event.inventory.InventoryType;
import org.bukkit.inventory.Inventory;
import org.bukkit.inventory.ItemStack;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class MenusTest extends InGame {
    private static final int OUTSIDE_THE_WINDOW = -999;

    @BeforeEach
    void fund() {
        give(ana, "coins", 1000);
    }

    private Inventory open(String command) {
        ana.type(command);
        tick();
        assertThat(ana.getOpenInventory().getType()).isEqualTo(InventoryType.CHEST);
        return ana.window();
    }

    private void press(String name) {
        ana.click(Icons.slotOf(ana, name), ClickType.LEFT);
        tick();
    }

    private int rankUpButton() {
        return Icons.slotOf(ana, "Rank up");
    }

    @Test
    void aClickBuysARankAndRedrawsTheSameWindow() {
        Inventory window = open("guild");

        ana.click(rankUpButton(), ClickType.LEFT);
        tick();

        assertThat(value(ana, "rank")).isEqualTo("2");
        assertThat(ana.window()).isSameAs(window);
        assertThat(Icons.texts(ana)).anyMatch(text -> text.contains("Rank 2 of 10"));
    }

    @Test
    void aRedrawnMenuLooksLikeOneThatIsOpenedAfresh() {
        Inventory window = open("guild");
        List<String> before = Icons.texts(ana);
        press("Rank up");
        ItemStack[] redrawn = Stream.of(window.getContents())
                .map(icon -> icon == null ? null : icon.clone())
                .toArray(ItemStack[]::new);
        assertThat(Icons.texts(ana)).isNotEqualTo(before).containsAnyElementsOf(before);

        ana.closeInventory();
        tick();

        assertThat(open("guild").getContents()).isEqualTo(redrawn);
    }

    @Test
    void anAttributeIsBoughtFromTheMainMenu() {
        give(ana, "money", 1_000_000);
        open("cumbre");

        press("Attributes");
        press("Merchant");
        press("Buy 10");

        assertThat(value(ana, "attribute_merchant")).isEqualTo("10");
        assertThat(statsHovers()).contains("Merchant");
    }

    private String statsHovers() {
        return ana.type("stats").stream().map(Line::hover).collect(Collectors.joining());
    }

    @Test
    void aPrestigeIsConfirmedOnceHoweverFastTheClicks() {
        set(ana, "rank", 10);
        give(ana, "coins", 1_000_000);
        open("guild");
        press("Start again");
        int confirm = Icons.slotOf(ana, "Confirm");

        IntStream.range(0, 5).forEach(time -> ana.click(confirm, ClickType.LEFT));
        tick();

        assertThat(value(ana, "prestige")).isEqualTo("1");
        assertThat(ana.titles()).hasSize(1);
        assertThat(ana.getOpenInventory().getType()).isEqualTo(InventoryType.CRAFTING);
    }

    @Test
    void noKindOfClickAnywhereMovesAnItem() {
        int slots = open("attributes").getSize() + 36;
        neighbourHandles(InventoryClickEvent.class, EventPriority.HIGH, event -> event.setCancelled(false));

        for (ClickType kind : ClickType.values()) {
            assertThat(IntStream.range(0, slots))
                    .as("%s", kind)
                    .allMatch(slot -> ana.click(slot, kind).isCancelled());
        }
    }

    @Test
    void nothingCanBeDraggedIn() {
        open("guild");
        var dirt = new ItemStack(Material.DIRT);

        assertThat(new InventoryDragEvent(ana.getOpenInventory(), null, dirt, false, Map.of(0, dirt)).callEvent())
                .isFalse();
    }

    @Test
    void onlyAPlainClickOnAButtonPressesIt() {
        int size = open("guild").getSize();
        int button = rankUpButton();

        IntStream.range(size, size + 36).forEach(own -> ana.click(own, ClickType.LEFT));
        ana.click(OUTSIDE_THE_WINDOW, ClickType.LEFT);
        Stream.of(ClickType.NUMBER_KEY, ClickType.SWAP_OFFHAND, ClickType.DOUBLE_CLICK, ClickType.DROP)
                .forEach(kind -> ana.click(button, kind));
        tick();

        assertThat(value(ana, "rank")).isEqualTo("1");
    }

    @Test
    void aChestWithTheSameTitleIsNoMenu() {
        int size = open("guild").getSize();
        int button = rankUpButton();

        ana.openInventory(
                server.createInventory(null, size, ana.getOpenInventory().getTitle()));

        assertThat(ana.click(button, ClickType.LEFT).isCancelled()).isFalse();
        tick();
        assertThat(value(ana, "rank")).isEqualTo("1");
    }

    @Test
    void aMenuThatIsClosedRightAfterAClickStaysClosedUntilItIsAskedFor() {
        open("guild");

        ana.click(rankUpButton(), ClickType.LEFT);
        ana.closeInventory();
        server.getScheduler().performTicks(2);

        assertThat(value(ana, "rank")).isEqualTo("2");
        assertThat(ana.getOpenInventory().getType()).isEqualTo(InventoryType.CRAFTING);

        open("guild");
    }

    @Test
    void disablingClosesAndEmptiesAnOpenMenu() {
        Inventory window = open("guild");

        disable();

        assertThat(ana.getOpenInventory().getType()).isEqualTo(InventoryType.CRAFTING);
        assertThat(window.isEmpty()).isTrue();
    }

    @Test
    void menusAreInTheClientsLanguage() {
        ana.chooseLanguage("es_es");

        open("cumbre");

        assertThat(Icons.texts(ana)).anyMatch(text -> text.contains("Atributos"));
    }
}
