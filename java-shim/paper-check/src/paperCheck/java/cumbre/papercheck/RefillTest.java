package cumbre.papercheck;

import static org.assertj.core.api.Assertions.assertThat;

import cumbre.papercheck.ChunkedWorld.Column;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import org.bukkit.Location;
import org.bukkit.Material;
import org.bukkit.block.Block;
import org.bukkit.event.EventPriority;
import org.bukkit.event.player.PlayerTeleportEvent;
import org.junit.jupiter.api.Test;

class RefillTest extends InGame {
    private void assertQuarryFills() {
        eventually(() -> assertThat(quarry()).allMatch(block -> block.getType() == Material.STONE));
    }

    @Test
    void fillingHoldsTheMinesChunksAndTouchesNothingAround() {
        assertThat(world.everHeld()).containsOnly(new Column(0, 0), new Column(1, 0), new Column(2, 0));
        assertThat(List.of(
                        world.getBlockAt(13, 10, 0),
                        world.getBlockAt(19, 11, 1),
                        world.getBlockAt(14, 12, 0),
                        world.getBlockAt(14, 10, 2)))
                .allMatch(Block::isEmpty);
    }

    @Test
    void aMineRefillsOnceItsShareIsMinedAndPaysAgain() {
        quarry().subList(0, 9).forEach(ana::dig);
        tick();
        assertThat(quarry()).filteredOn(Block::isEmpty).hasSize(9);

        ana.dig(quarry().get(9));
        assertQuarryFills();

        BigDecimal before = balance(ana, "money");
        ana.dig(quarry().getFirst());
        assertThat(balance(ana, "money")).isGreaterThan(before);
    }

    @Test
    void playersAreMovedOutBeforeTheyWouldBeBuried() {
        Client bea = join("Bea");
        var onTop = new Location(world, 16.5, 12, 0.5);
        bea.teleport(onTop);
        Block hole = quarry().getFirst();
        ana.dig(hole);
        ana.teleport(hole.getLocation().add(0.5, 0, 0.5));
        var holeWhenMoved = new ArrayList<Material>();
        neighbourHandles(PlayerTeleportEvent.class, EventPriority.MONITOR, event -> holeWhenMoved.add(hole.getType()));

        console("cumbre resetmine quarry");
        assertQuarryFills();

        assertThat(holeWhenMoved).containsExactly(Material.AIR);
        assertThat(ana.getLocation()).isEqualTo(new Location(world, 7.5, 12, 0.5));
        assertThat(bea.getLocation()).isEqualTo(onTop);
    }

    @Test
    void nothingIsWrittenUntilTheChunksHaveLoaded() {
        // A mine can look full while its first fill is still under way.
        server.getScheduler().performTicks(20);
        ana.dig(quarry().getFirst());
        assertThat(quarry().getFirst().isEmpty()).isTrue();
        var disk = world.stallChunks();

        console("cumbre resetmine quarry");
        server.getScheduler().performTicks(5);
        assertThat(quarry().getFirst().isEmpty()).isTrue();

        disk.complete(null);
        assertQuarryFills();
        assertThat(world.held()).isEmpty();
    }

    @Test
    void aMineWaitsForItsWorld() throws IOException {
        configure("mines.yml", "mines.vault.world", "late");
        reload();

        ChunkedWorld late = loadWorld("late");

        eventually(() -> assertThat(late.getBlockAt(40, 10, 0).getType()).isEqualTo(Material.IRON_ORE));
    }

    @Test
    void aMineIsFilledAgainWhenItsWorldComesBackAfterUnloadingMidway() throws IOException {
        configure("mines.yml", "mines.vault.world", "fickle");
        reload();
        ChunkedWorld first = loadWorld("fickle");
        first.stallChunks();
        tick();

        assertThat(server.unloadWorld(first, false)).isTrue();
        ChunkedWorld second = loadWorld("fickle");

        eventually(() -> assertThat(second.getBlockAt(40, 10, 0).getType()).isEqualTo(Material.IRON_ORE));
    }

    @Test
    void theMineCommandTeleportsOnlyToUnlockedMines() {
        ana.type("mine quarry");
        ana.type("mine vault");

        assertThat(ana.getLocation()).isEqualTo(new Location(world, 7.5, 12, 0.5));
    }
}
