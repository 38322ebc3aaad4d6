package cumbre.papercheck;

import static org.assertj.core.api.Assertions.assertThat;

import cumbre.api.Cumbre;
import cumbre.api.PlayerStats;
import cumbre.api.Stat;
import cumbre.api.paper.Addons;
import cumbre.api.paper.Soulbind;
import cumbre.api.paper.event.SaleEvent;
import java.io.IOException;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;

class AddonApiTest extends InGame {
    private Cumbre api() {
        return server.getServicesManager().load(Cumbre.class);
    }

    @Test
    void aHeldViewFollowsThePlayersStatsOnAnyThread() {
        Stat sell = api().stat("sell").orElseThrow();
        PlayerStats stats = api().player(ana.getUniqueId()).orElseThrow();
        assertThat(stats.multiplier(sell)).isEqualTo(1);

        reload();
        bonus(ana, "sell", 0.25);
        bonus(ana, "max-health", 6);

        assertThat(CompletableFuture.supplyAsync(() -> stats.multiplier(sell)).join())
                .isEqualTo(1.25);
        assertThat(stats.value(api().stat("max-health").orElseThrow())).isEqualTo(26);
    }

    @Test
    void anUnknownStatAndAnOfflinePlayerAreAbsent() {
        ana.disconnect();

        assertThat(api().stat("charm")).isEmpty();
        assertThat(api().player(ana.getUniqueId())).isEmpty();
    }

    /** These tests take the interfaces from their own class path. An addon takes them from the jar. */
    @Test
    void theJarCarriesTheApi() throws IOException {
        try (var jar = new ZipFile(PluginJar.built().file().toFile())) {
            assertThat(Stream.of(
                            Cumbre.class, PlayerStats.class, Stat.class, Soulbind.class, Addons.class, SaleEvent.class))
                    .allMatch(type -> jar.getEntry(type.getName().replace('.', '/') + ".class") != null);
        }
    }
}
