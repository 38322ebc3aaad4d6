package cumbre.papercheck;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import net.milkbowl.vault.economy.Economy;
import org.bukkit.plugin.RegisteredServiceProvider;
import org.bukkit.plugin.ServicePriority;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.mockbukkit.mockbukkit.MockBukkit;

/** Whose money is, and what other plugins find in Vault, from loading on. */
class EconomyChoiceTest extends OnServer {
    private final Treasury treasury = new Treasury();

    @BeforeEach
    void installVault() {
        MockBukkit.createMockPlugin("Vault");
    }

    @Test
    void aShopThatEnablesFirstFindsCumbreAndCanKeepIt() throws Exception {
        load(PluginJar.built());
        Economy kept = chosen();
        assertThat(offers()).containsExactly(ServicePriority.Lowest);
        assertThat(kept.format(1500)).startsWith("$1");

        enable();
        finishStarting();

        eventually(() -> assertThat(offers()).containsExactly(ServicePriority.Highest));
        assertThat(chosen()).isSameAs(kept);
        assertThat(kept.isEnabled()).isTrue();
        assertRecorded("own");
    }

    @Test
    void theFirstStartGivesWayToAnEconomyThatEnablesLater() throws Exception {
        install(PluginJar.built());
        Economy early = chosen();
        treasury.register(neighbour);
        assertThat(chosen().getName()).isEqualTo(Treasury.NAME);

        finishStarting();

        eventually(() -> assertThat(offers()).isEmpty());
        assertThat(early.isEnabled()).isFalse();
        assertThat(early.depositPlayer(join("Ana"), 5).transactionSuccess()).isFalse();
        assertRecorded("outside");
    }

    @Test
    void aStartOnARunningServerChoosesWithoutTheServersEvent() throws Exception {
        treasury.register(neighbour);
        install(PluginJar.built());

        eventually(() -> assertThat(offers()).isEmpty());
        assertRecorded("outside");
    }

    @Test
    void aRecordOfItsOwnHoldsAgainstANewEconomy() throws Exception {
        write("economy.yml", "money: own\n");
        treasury.register(neighbour);

        load(PluginJar.built());
        assertThat(chosen().getName()).isEqualTo("Cumbre");

        enable();
        finishStarting();
        assertThat(chosen().getName()).isEqualTo("Cumbre");
        assertRecorded("own");
    }

    @Test
    void aRecordOfAnotherOffersNothingFromLoadingOn() throws Exception {
        write("economy.yml", "money: outside\n");
        treasury.register(neighbour);

        load(PluginJar.built());
        assertThat(offers()).isEmpty();

        enable();
        finishStarting();
        assertThat(offers()).isEmpty();
    }

    @Test
    void theOfferFollowsAnOwnersReload() throws Exception {
        install(PluginJar.built());
        finishStarting();
        eventually(() -> assertThat(offers()).containsExactly(ServicePriority.Highest));
        treasury.register(neighbour);

        write("economy.yml", "money: outside\n");
        console("cumbre reload");

        eventually(() -> assertThat(offers()).isEmpty());
    }

    @Test
    void aConfigWithoutMoneyOffersNone() throws Exception {
        install(PluginJar.built());
        configure("currencies.yml", "currencies.money", null);
        configure("attributes.yml", "attributes", Map.of());
        configure("enchants.yml", "enchants", Map.of());
        configure("masteries.yml", "masteries", Map.of());
        configure("research.yml", "research", Map.of());
        configure("lucky-blocks.yml", "rewards", List.of(Map.of("weight", 1, "currencies", Map.of("gems", 1))));
        configure("prices.yml", "backpack.currency", "gems");
        configure("pets.yml", "incubator.hasten-price.currency", "gems");
        for (String file : List.of("prices.yml", "autominers.yml", "rebirth.yml", "alliances.yml")) {
            configure(file, "currency", "gems");
        }
        disable();

        enable();
        finishStarting();

        assertThat(offers()).isEmpty();
        assertThat(join("Ana").ask("balance")).contains("gems");
    }

    private Economy chosen() {
        return server.getServicesManager().load(Economy.class);
    }

    private List<ServicePriority> offers() {
        return server.getServicesManager().getRegistrations(Economy.class).stream()
                .filter(offer -> offer.getPlugin().equals(cumbre))
                .map(RegisteredServiceProvider::getPriority)
                .toList();
    }

    private void assertRecorded(String choice) {
        eventually(() -> assertThat(folder().resolve("economy.yml"))
                .exists()
                .content()
                .containsPattern("(?m)^money: " + choice));
    }
}
