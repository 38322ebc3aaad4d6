package cumbre.paper;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.ArgumentMatchers.anyBoolean;
import static org.mockito.ArgumentMatchers.eq;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.never;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.when;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.bukkit.block.Block;
import org.bukkit.damage.DamageSource;
import org.bukkit.entity.Player;
import org.bukkit.event.block.BlockBreakEvent;
import org.bukkit.event.entity.EntityDamageByEntityEvent;
import org.bukkit.event.entity.EntityDamageEvent.DamageCause;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.mockito.AdditionalMatchers;

/** The listeners and JNI, wherever the build runs. The paper-check module tests the rest, on the real API. */
class CumbrePluginTest {
    private static final String MINES = """
            mines:
              pit:
                name: Pit
                world: world
                from: [3, 10, 5]
                to: [4, 10, 5]
                spawn: [0.5, 11, 0.5]
                blocks: {stone: 100}
                reset: {every: 1h, when-mined: 100%}
            """;

    @AutoClose
    private static MockRegistries registries;

    @AutoClose
    private MockServer server;

    private Block inMine;
    private Block missingFromMine;
    private Player ana;

    @BeforeAll
    static void fillRegistries() throws IOException {
        registries = new MockRegistries();
    }

    @BeforeEach
    void start(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("mines.yml"), MINES);
        server = new MockServer(folder);
        inMine = server.block(3, 10, 5, registries.material("stone"));
        missingFromMine = server.block(4, 10, 5, registries.material("air"));
        server.enable();
        ana = server.join("Ana");
    }

    private BlockBreakEvent dig(Block block) {
        var event = mock(BlockBreakEvent.class);
        when(event.getPlayer()).thenReturn(ana);
        when(event.getBlock()).thenReturn(block);
        server.call(event);
        return event;
    }

    private EntityDamageByEntityEvent strike(Player victim, double damage) {
        var source = mock(DamageSource.class);
        when(source.getCausingEntity()).thenReturn(ana);
        var event = mock(EntityDamageByEntityEvent.class);
        when(event.getEntity()).thenReturn(victim);
        when(event.getDamager()).thenReturn(ana);
        when(event.getDamageSource()).thenReturn(source);
        when(event.getCause()).thenReturn(DamageCause.ENTITY_ATTACK);
        when(event.getDamage()).thenReturn(damage);
        server.call(event);
        return event;
    }

    @Test
    void enablingFillsWhatTheMineLacks() {
        verify(missingFromMine).setBlockData(any(), eq(false));
        verify(inMine, never()).setBlockData(any(), anyBoolean());
    }

    @Test
    void aBreakInTheMinePaysInPlaceOfDrops() {
        List<String> penniless = server.type(ana, "balance");

        verify(dig(inMine)).setDropItems(false);

        assertThat(server.type(ana, "balance")).hasSameSizeAs(penniless).isNotEqualTo(penniless);
    }

    @Test
    void aBreakElsewhereIsLeftAlone() {
        List<String> penniless = server.type(ana, "balance");

        BlockBreakEvent event = dig(server.block(2, 10, 5, registries.material("stone")));

        verify(event, never()).setDropItems(anyBoolean());
        verify(event, never()).setCancelled(anyBoolean());
        assertThat(server.type(ana, "balance")).isNotEmpty().isEqualTo(penniless);
    }

    @Test
    void aHitIsScaledByAttackAndTheResetGap() {
        server.staff("bonus add Ana attack 1");
        server.staff("set Ana prestige 1");

        verify(strike(server.join("Bea"), 10)).setDamage(AdditionalMatchers.eq(21, 1e-9));
    }

    @Test
    void aDodgedHitIsCancelled() {
        Player bea = server.join("Bea");
        server.staff("bonus add Bea dodge-chance 1");

        verify(strike(bea, 10)).setCancelled(true);
    }

    @ParameterizedTest
    @ValueSource(strings = {"stats", "bonuses", "estadisticas"})
    void statsArriveWithHoversInTheOldestServersForm(String label) {
        server.staff("bonus add Ana sell 0.15");

        assertThat(server.type(ana, label))
                .filteredOn(line -> line.contains("+15%"))
                .singleElement()
                .asString()
                .contains("\"hoverEvent\"", "\"clickEvent\"");
    }
}
