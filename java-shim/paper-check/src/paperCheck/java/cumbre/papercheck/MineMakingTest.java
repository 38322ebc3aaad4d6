package cumbre.papercheck;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.bukkit.Location;
import org.bukkit.Material;
import org.bukkit.block.Block;
import org.bukkit.block.BlockFace;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class MineMakingTest extends InGame {
    private Block corner;
    private Block opposite;

    @BeforeEach
    void markOutAPit() {
        corner = world.getBlockAt(-40, 20, -40);
        opposite = world.getBlockAt(-30, 22, -38);
        ana.setOp(true);
        ana.lookAt(corner);
        ana.type("cumbre mines corner 1");
        ana.lookAt(opposite);
        ana.type("cumbre mines corner 2");
        assertThat(ana.ask("cumbre mines create pit gold_ore")).contains("OVERWRITES all 99 blocks");
    }

    private void confirm() {
        ana.type("cumbre mines confirm");
        eventually(() -> assertThat(List.of(corner, opposite)).allMatch(block -> block.getType() == Material.GOLD_ORE));
    }

    @Test
    void nothingIsOverwrittenUntilItIsConfirmed() {
        awaitStorage();

        assertThat(corner.isEmpty()).isTrue();
    }

    @Test
    void itsMakerIsMovedOutAndItPays() {
        ana.teleport(new Location(world, -35.5, 20, -38.5));

        confirm();

        assertThat(ana.getLocation().getY()).isGreaterThan(opposite.getY());
        assertThat(List.of(corner.getRelative(BlockFace.WEST), opposite.getRelative(BlockFace.UP)))
                .allMatch(Block::isEmpty);
        ana.dig(corner);
        assertThat(balance(ana, "money")).isEqualByComparingTo("15");
    }

    @Test
    void itOutlastsARestart() {
        confirm();
        ana.dig(corner);

        restart();

        eventually(() -> assertThat(corner.getType()).isEqualTo(Material.GOLD_ORE));
    }
}
