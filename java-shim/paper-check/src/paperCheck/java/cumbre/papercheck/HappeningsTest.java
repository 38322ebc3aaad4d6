package cumbre.papercheck;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.bukkit.Location;
import org.junit.jupiter.api.Test;

/** Anomalies and events. */
class HappeningsTest extends InGame {
    private void awaitBonus(Client player, String stat, String total) {
        eventually(() -> assertThat(value(player, "stat_" + stat)).isEqualTo(total));
    }

    private static long linesWith(Client player, String words) {
        return player.chat().stream()
                .filter(line -> line.text().contains(words))
                .count();
    }

    @Test
    void aMinesAnomalyCountsOnlyWhileOneStandsThere() {
        var onTheQuarry = new Location(world, 16.5, 12, 0.5);
        Client bea = join("Bea");
        bea.teleport(onTheQuarry);
        console("cumbre anomaly start power-surge quarry");
        awaitBonus(bea, "energy", "+50%");
        assertThat(value(ana, "stat_energy")).isEqualTo("+0%");

        ana.teleport(onTheQuarry);
        awaitBonus(ana, "energy", "+50%");
        assertThat(value(ana, "anomaly")).isEqualTo("Power Surge");

        ana.teleport(vault().getLocation().add(0, 1, 0));
        awaitBonus(ana, "energy", "+0%");
        assertThat(value(ana, "anomaly")).isEmpty();

        bea.teleport(new Location(loadWorld("lobby"), 16.5, 12, 0.5));
        awaitBonus(bea, "energy", "+0%");
    }

    @Test
    void aWorldsAnomalyCountsOnlyWhileOneIsInIt() {
        ChunkedWorld wilds = loadWorld("wilds");
        console("cumbre anomaly start blood-moon wilds");
        eventually(() -> assertThat(linesWith(ana, "Blood Moon")).isOne());
        assertThat(value(ana, "stat_kill-reward")).isEqualTo("+0%");

        ana.teleport(wilds.getSpawnLocation());
        awaitBonus(ana, "kill-reward", "+25%");

        ana.teleport(world.getSpawnLocation());
        awaitBonus(ana, "kill-reward", "+0%");
    }

    @Test
    void anEventIsAnnouncedOnceToEachPlayer() {
        Client bea = join("Bea");
        console("cumbre event start festival");
        awaitBonus(bea, "sell", "+25%");
        Client latecomer = join("Cai");
        List<Client> everyone = List.of(ana, bea, latecomer);
        everyone.forEach(player -> awaitBonus(player, "sell", "+25%"));
        reload();

        console("cumbre event stop festival");

        everyone.forEach(player -> awaitBonus(player, "sell", "+0%"));
        awaitStorage();
        assertThat(everyone).allSatisfy(player -> {
            assertThat(linesWith(player, "Festival is on")).isOne();
            assertThat(linesWith(player, "Festival has ended")).isOne();
        });
    }
}
