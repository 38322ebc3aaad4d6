package cumbre.papercheck;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.bukkit.Material;
import org.bukkit.event.EventPriority;
import org.bukkit.event.player.PlayerSwapHandItemsEvent;
import org.bukkit.inventory.ItemStack;
import org.bukkit.inventory.PlayerInventory;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class AbilitiesTest extends WithPickaxe {
    @BeforeEach
    void unlockRichVein() {
        console("cumbre set Ana pickaxe 5");
    }

    /** The event names each item by the hand that it would go to. */
    private static boolean swapHands(Client player) {
        PlayerInventory inventory = player.getInventory();
        return new PlayerSwapHandItemsEvent(player, inventory.getItemInOffHand(), inventory.getItemInMainHand())
                .callEvent();
    }

    private String richVein() {
        return value(ana, "ability_rich-vein");
    }

    @Test
    void theKeyStartsOneAndSwapsNothing() {
        assertThat(swapHands(ana)).isFalse();

        assertThat(List.of(richVein(), value(ana, "multiplier_extraction"))).containsExactly("active", "1.5");
    }

    @Test
    void withThePickaxeInTheOffHandItIsAnOrdinarySwap() {
        ana.getInventory().setItemInOffHand(pickaxe());
        ana.getInventory().setItemInMainHand(new ItemStack(Material.DIAMOND_PICKAXE));

        assertThat(swapHands(ana)).isTrue();
        assertThat(richVein()).isEqualTo("ready");
    }

    @Test
    void aSwapThatAnotherPluginCancelsStartsNothing() {
        neighbourHandles(PlayerSwapHandItemsEvent.class, EventPriority.NORMAL, event -> event.setCancelled(true));

        swapHands(ana);

        assertThat(richVein()).isEqualTo("ready");
    }

    @Test
    void aPickaxeThatIsBoundToAnotherStartsNothing() {
        ana.getInventory().setItemInMainHand(bound(pickaxe(), join("Bea")));

        assertThat(swapHands(ana)).isFalse();
        assertThat(richVein()).isEqualTo("ready");
    }
}
