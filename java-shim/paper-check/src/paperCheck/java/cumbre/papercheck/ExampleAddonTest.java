package cumbre.papercheck;

import static org.assertj.core.api.Assertions.assertThat;

import cumbre.api.Cumbre;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.logging.Level;
import org.bukkit.plugin.Plugin;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The example's own jar, loaded beside Cumbre's. */
class ExampleAddonTest extends WithPickaxe {
    private Plugin prospector;

    @BeforeEach
    void installTheExample() throws Exception {
        prospector = PluginJar.example().load(server, plugins.resolve("Prospector"), List.of());
        enableTheExample();
    }

    private void enableTheExample() {
        server.getPluginManager().enablePlugin(prospector);
        tick();
    }

    private String prestige() {
        set(ana, "rank", 10);
        give(ana, "coins", 40_000);
        ana.type("prestige");
        return ana.ask("prestige confirm");
    }

    @Test
    void itsSourceShowsInStatsAndPays() {
        assertThat(ana.ask("stats luck")).contains("Luck", "Gold Rush", "+50%");

        ana.dig(quarry().getFirst());

        eventually(() -> assertThat(balance(ana, "money")).isEqualByComparingTo("1.1"));
    }

    @Test
    void itsEnchantIsBoughtAndPaysByItsStat() {
        give(ana, "tokens", 250);
        ana.type("enchants buy windfall 2");
        assertThat(balance(ana, "tokens")).isZero();
        bonus(ana, "enchant-chance:windfall", 1_000_000);

        ana.dig(quarry().getFirst());

        eventually(() -> assertThat(balance(ana, "gems")).isEqualByComparingTo("6"));
    }

    @Test
    void itVetoesAPrestigeWhichThenCostsNothing() {
        assertThat(prestige()).contains("Another plugin has stopped that");
        assertThat(ana.nextMessage()).isEqualTo("You need to own 10 gems for this prestige.");
        assertThat(List.of(value(ana, "prestige"), value(ana, "rank"), value(ana, "balance_coins")))
                .containsExactly("0", "10", "40000");

        give(ana, "gems", 10);
        prestige();
        assertThat(value(ana, "prestige")).isEqualTo("1");
    }

    @Test
    void itsAdditionsOutlastAReload() {
        reload();

        assertThat(value(ana, "multiplier_luck")).isEqualTo("1.5");
        assertThat(ana.complete("enchants buy wi")).containsExactly("windfall");
    }

    @Test
    void disabledItLeavesNothingBehind() {
        enchantForCertain("windfall");

        server.getPluginManager().disablePlugin(prospector);
        tick();
        ana.dig(quarry().getFirst());

        eventually(() -> assertThat(balance(ana, "money")).isEqualByComparingTo("1"));
        assertThat(balance(ana, "gems")).isZero();
        assertThat(server.getServicesManager().load(Cumbre.class).stat("luck")).isEmpty();
        assertThat(ana.ask("stats sell")).doesNotContain("Gold Rush");
        assertThat(ana.complete("enchants buy wi")).isEmpty();
        prestige();
        assertThat(value(ana, "prestige")).isEqualTo("1");
    }

    @Test
    void levelsOfItsEnchantWaitThroughARestartWithoutIt() {
        set(ana, "enchant:windfall", 3);
        server.getPluginManager().disablePlugin(prospector);
        restart();
        set(ana, "enchant:jackhammer", 1);
        rejoin(ana);

        enableTheExample();

        eventually(() -> assertThat(value(ana, "enchant_windfall")).isEqualTo("3"));
    }

    @Test
    void theOwnersConfigCanNameItsStatAndStartsWorkingWhenItEnables() throws IOException {
        configure("abilities.yml", "abilities.frenzy.stats.luck", "10%");
        server.getPluginManager().disablePlugin(prospector);
        disable();
        enable();
        assertThat(journal.take(Level.SEVERE)).singleElement().asString().contains("unknown stat `luck`");

        enableTheExample();

        eventually(() -> assertThat(value(ana, "multiplier_luck")).isEqualTo("1.5"));
        eventually(() -> {
            ana.dig(quarry().getFirst());
            assertThat(balance(ana, "money")).isEqualByComparingTo("1.1");
        });
    }

    @Test
    void theOwnerCanDeclareItsStatFirstAndRepriceItsEnchant() throws IOException {
        configure("stats.yml", "stats.luck.name", "Fortuna");
        configure("abilities.yml", "abilities.frenzy.stats.luck", "10%");
        configure(
                "enchants.yml",
                "enchants.windfall",
                Map.of(
                        "max-level",
                        1,
                        "currency",
                        "tokens",
                        "cost",
                        Map.of("first", 7),
                        "chance",
                        Map.of("first", "100%")));
        server.getPluginManager().disablePlugin(prospector);
        restart();
        enableTheExample();
        give(ana, "tokens", 7);

        ana.type("enchants buy windfall 1");
        ana.dig(quarry().getFirst());

        eventually(() -> assertThat(balance(ana, "gems")).isEqualByComparingTo("3"));
        assertThat(ana.ask("stats luck")).contains("Fortuna", "Gold Rush");
    }
}
