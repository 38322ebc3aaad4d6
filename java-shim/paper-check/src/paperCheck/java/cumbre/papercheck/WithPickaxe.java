package cumbre.papercheck;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.bukkit.inventory.ItemStack;
import org.junit.jupiter.api.BeforeEach;

/** Ana holds her pickaxe, and the quarry resets only when it is empty. */
abstract class WithPickaxe extends InGame {
    @BeforeEach
    final void fetchThePickaxe() throws IOException {
        configure("mines.yml", "mines.quarry.reset.when-mined", "100%");
        reload();
        ana.type("pickaxe");
        eventually(() -> assertThat(ana.belongings()).hasSize(1));
        ana.closeInventory();
    }

    ItemStack pickaxe() {
        return ana.getInventory().getItemInMainHand();
    }

    /** So that it fires on every block. */
    void enchantForCertain(String enchant) {
        set(ana, "enchant:" + enchant, 1);
        bonus(ana, "enchant-chance:" + enchant, 1_000_000);
    }
}
