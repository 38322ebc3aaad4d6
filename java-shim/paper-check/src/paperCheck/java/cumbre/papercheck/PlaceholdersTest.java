package cumbre.papercheck;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.concurrent.CompletableFuture;
import me.clip.placeholderapi.PlaceholderAPI;
import me.clip.placeholderapi.PlaceholderAPIPlugin;
import me.clip.placeholderapi.expansion.PlaceholderExpansion;
import org.bukkit.OfflinePlayer;
import org.junit.jupiter.api.Test;

class PlaceholdersTest extends InGame {
    @Test
    void thePrefixIsColouredAndFollowsRankAndPrestige() {
        assertThat(value(ana, "prefix")).startsWith("§8[§a1§8]");

        set(ana, "prestige", 3);
        set(ana, "rank", 7);

        assertThat(value(ana, "prefix")).startsWith("§8[§6★3 §a7§8]");
    }

    @Test
    void theRelationalPlaceholderGivesTheResetGapEachWay() {
        Client bea = join("Bea");
        set(ana, "prestige", 5);

        assertThat(PlaceholderAPI.setRelationalPlaceholders(ana, bea, "%rel_cumbre_damage%"))
                .isEqualTo("1.25");
        assertThat(PlaceholderAPI.setRelationalPlaceholders(bea, ana, "%rel_cumbre_damage%"))
                .isEqualTo("0.85");
    }

    @Test
    void theExpansionListsItsNames() {
        var expansion =
                PlaceholderAPIPlugin.getInstance().getLocalExpansionManager().findExpansionByIdentifier("cumbre");

        assertThat(expansion.orElseThrow().getPlaceholders()).contains("%cumbre_rank%", "%cumbre_balance_gems%");
    }

    @Test
    void namesResolveInAnyLetterCaseAndOnAnyThread() {
        give(ana, "money", 1_500_000);
        bonus(ana, "sell", 0.15);
        String line = "%cumbre_balance_money_short% %CUMBRE_Stat_Sell% %cumbre_multiplier_sell% %cumbre_nonsense%";

        assertThat(CompletableFuture.supplyAsync(() -> PlaceholderAPI.setPlaceholders(ana, line))
                        .join())
                .isEqualTo("1.5M +15% 1.15 %cumbre_nonsense%");
    }

    @Test
    void nobodyAndAnOfflinePlayerHaveEmptyValues() {
        ana.disconnect();

        assertThat(value(null, "rank")).isEmpty();
        assertThat(value(ana, "rank")).isEmpty();
    }

    @Test
    void theExpansionOutlastsPlaceholderApisReloadButNotCumbre() {
        console("papi reload");
        assertThat(value(ana, "rank")).isEqualTo("1");

        disable();
        assertThat(value(ana, "rank")).isEqualTo("%cumbre_rank%");
    }

    @Test
    void placeholderApiMayBeEnabledAfterCumbre() {
        disable();
        server.getPluginManager().disablePlugin(placeholderApi);
        placeholderApi.onLoad();
        enable();

        server.getPluginManager().enablePlugin(placeholderApi);

        eventually(() -> assertThat(value(ana, "rank")).isEqualTo("1"));
    }

    @Test
    void anotherPluginsPlaceholderWorksInAMessage() throws IOException {
        new Greetings().register();
        configure("lang/en.yml", "commands.forbidden", "%greetings_hello%, that is for staff.");
        reload();

        assertThat(ana.ask("cumbre reload")).contains("hello Ana, that is for staff.");
    }

    private static final class Greetings extends PlaceholderExpansion {
        @Override
        public String getIdentifier() {
            return "greetings";
        }

        @Override
        public String getAuthor() {
            return "Neighbour";
        }

        @Override
        public String getVersion() {
            return "1";
        }

        @Override
        public String onRequest(OfflinePlayer player, String word) {
            return word + " " + player.getName();
        }
    }
}
