package cumbre.papercheck;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.bukkit.Material;
import org.bukkit.block.Block;
import org.bukkit.entity.BlockDisplay;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Interaction;
import org.bukkit.entity.Player;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class LuckyBlocksTest extends InGame {
    private Client bea;
    private Block hole;

    @BeforeEach
    void mineOneUp() throws IOException {
        configure("lucky-blocks.yml", "full-charge", 1);
        configure("lucky-blocks.yml", "rewards", List.of(Map.of("weight", 1, "currencies", Map.of("gems", 7))));
        reload();
        bea = join("Bea");
        hole = quarry().getFirst();
        ana.dig(hole);
        eventually(() -> assertThat(parts()).hasSize(2));
    }

    private List<Entity> parts() {
        return world.present(Entity.class).stream()
                .filter(entity -> !(entity instanceof Player))
                .toList();
    }

    private Interaction box() {
        return world.present(Interaction.class).getFirst();
    }

    @Test
    void itFillsTheHoleForItsMinerAloneAndIsNeverSaved() {
        BlockDisplay display = world.present(BlockDisplay.class).getFirst();

        assertThat(display.getBlock().getMaterial()).isEqualTo(Material.SPONGE);
        assertThat(display.getLocation()).isEqualTo(hole.getLocation());
        assertThat(box().getLocation()).isEqualTo(hole.getLocation().add(0.5, 0, 0.5));
        assertThat(parts())
                .noneMatch(Entity::isPersistent)
                .allSatisfy(
                        part -> assertThat(Understudies.settings(part)).containsEntry("setVisibleByDefault", false));
        assertThat(ana.shownEntities()).containsExactlyInAnyOrderElementsOf(parts());
        assertThat(bea.shownEntities()).isEmpty();
    }

    @Test
    void aBlowOpensItOnce() {
        Interaction box = box();

        Blows.strike(ana, box, 1);
        Blows.strike(ana, box, 1);

        assertThat(value(ana, "balance_gems")).isEqualTo("7");
        assertThat(parts()).isEmpty();
    }

    @Test
    void aRightClickOpensItForItsMinerAndForNobodyElse() {
        bea.talkTo(box());
        assertThat(parts()).hasSize(2);

        ana.talkTo(box());

        assertThat(List.of(value(ana, "balance_gems"), value(bea, "balance_gems")))
                .containsExactly("7", "0");
    }

    @Test
    void itLeavesWithItsMinerWhoKeepsTheCharge() {
        rejoin(ana);
        assertThat(parts()).isEmpty();

        ana.type("lucky");

        assertThat(value(ana, "balance_gems")).isEqualTo("7");
    }
}
