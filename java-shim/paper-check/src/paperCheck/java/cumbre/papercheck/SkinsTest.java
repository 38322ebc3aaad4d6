package cumbre.papercheck;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.bukkit.Material;
import org.junit.jupiter.api.Test;

class SkinsTest extends WithPickaxe {
    @Test
    void aSkinChangesThePickaxeWhileItIsChosen() throws IOException {
        configure("skins.yml", "skins.midnight.model", 12);
        reload();
        give(ana, "shards", 250);

        ana.type("skins buy midnight");
        ana.type("skins choose midnight");
        eventually(() -> assertThat(pickaxe().getType()).isEqualTo(Material.NETHERITE_PICKAXE));
        assertThat(pickaxe().getItemMeta().getCustomModelData()).isEqualTo(12);
        assertThat(value(ana, "multiplier_tokens")).isEqualTo("1.1");

        ana.type("skins remove");
        eventually(() -> assertThat(pickaxe().getType()).isEqualTo(Material.DIAMOND_PICKAXE));
        assertThat(pickaxe().getItemMeta().hasCustomModelData()).isFalse();
        assertThat(value(ana, "multiplier_tokens")).isEqualTo("1");
        assertThat(ana.belongings()).hasSize(1);
    }
}
