package cumbre.papercheck;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.bukkit.Material;
import org.bukkit.NamespacedKey;
import org.bukkit.enchantments.Enchantment;
import org.bukkit.event.EventPriority;
import org.bukkit.event.entity.PlayerDeathEvent;
import org.bukkit.inventory.ItemStack;
import org.bukkit.inventory.meta.ItemMeta;
import org.bukkit.persistence.PersistentDataType;
import org.junit.jupiter.api.Test;

class SellAllTest extends InGame {
    private static ItemStack ore(Consumer<ItemMeta> change) {
        var ore = new ItemStack(Material.IRON_ORE, 5);
        ore.editMeta(change);
        return ore;
    }

    private void sellAll() {
        ana.type("sellall");
        awaitStorage();
    }

    @Test
    void onlyPlainItemsWithAPriceLeaveAndOnlyTheyArePaid() {
        List<ItemStack> kept = List.of(
                ore(meta -> meta.setDisplayName("Keepsake")),
                ore(meta -> meta.setLore(List.of("From a quest"))),
                ore(meta -> meta.addEnchant(Enchantment.UNBREAKING, 1, true)),
                ore(meta -> meta.getPersistentDataContainer()
                        .set(new NamespacedKey(neighbour, "coin"), PersistentDataType.INTEGER, 1)),
                bound(new ItemStack(Material.IRON_ORE, 5), ana),
                new ItemStack(Material.DIRT, 9));
        IntStream.range(0, kept.size())
                .forEach(index ->
                        ana.getInventory().setItem(9 + index, kept.get(index).clone()));
        ana.getInventory().setItem(0, new ItemStack(Material.IRON_ORE, 64));
        ana.getInventory().setItem(35, new ItemStack(Material.IRON_ORE, 6));
        ana.getInventory().setItem(20, new ItemStack(Material.STONE, 3));

        sellAll();
        sellAll();

        assertThat(ana.belongings()).containsExactlyElementsOf(kept);
        assertThat(balance(ana, "money")).isEqualByComparingTo(BigDecimal.valueOf(70 * 8 + 3));
    }

    @Test
    void whatIsWornOrInTheOffHandOrOnTheCursorStays() {
        ana.getInventory().setHelmet(new ItemStack(Material.IRON_BLOCK));
        ana.getInventory().setItemInOffHand(new ItemStack(Material.IRON_ORE));
        ana.setItemOnCursor(new ItemStack(Material.GOLD_ORE));

        sellAll();

        assertThat(ana.emptyPockets()).hasSize(3);
        assertThat(balance(ana, "money")).isZero();
    }

    @Test
    void aDeadPlayersDropsAreNotSoldAsWell() {
        neighbourHandles(PlayerDeathEvent.class, EventPriority.NORMAL, event -> event.setKeepInventory(true));
        ana.setHealth(0);
        ana.getInventory().setItem(0, new ItemStack(Material.IRON_ORE, 64));

        sellAll();

        assertThat(ana.belongings()).hasSize(1);
        assertThat(balance(ana, "money")).isZero();
    }

    @Test
    void aQuitRightAfterTheCommandLosesNothingAndDoublesNothing() {
        ana.getInventory().setItem(0, new ItemStack(Material.IRON_ORE, 10));

        ana.type("sellall");
        rejoin(ana);
        sellAll();

        assertThat(ana.belongings()).isEmpty();
        assertThat(balance(ana, "money")).isEqualByComparingTo("80");
    }
}
