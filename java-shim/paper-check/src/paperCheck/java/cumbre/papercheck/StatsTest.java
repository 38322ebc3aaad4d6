package cumbre.papercheck;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StatsTest extends InGame {
    @BeforeEach
    void grantSell() {
        bonus(ana, "sell", 0.15);
    }

    private static Line sellLine(List<Line> lines) {
        return assertThat(lines)
                .filteredOn(line -> line.click().endsWith(" sell"))
                .singleElement()
                .actual();
    }

    @Test
    void aLineShowsItsTotalAndItsHoverTheSources() {
        Line sell = sellLine(ana.type("stats"));

        assertThat(sell.text()).contains("+15%");
        assertThat(sell.hover()).contains("Staff", "+15%");
    }

    @Test
    void clickingALinePrintsTheCalculation() {
        console("cumbre bonus add Ana sell 0.2 general");
        String click = sellLine(ana.type("stats")).click();

        assertThat(click).startsWith("/");
        assertThat(ana.ask(click.substring(1))).contains("+15%", "+20%", "×1.38");
    }

    @ParameterizedTest
    @ValueSource(strings = {"bonuses", "estadisticas", "cumbre stats", "cumbre:stats"})
    void everyAliasPrintsTheSame(String alias) {
        assertThat(ana.type(alias)).hasSizeGreaterThan(5).isEqualTo(ana.type("stats"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"cumbre.stats.others", "pulseprison.stats.others"})
    void anotherPlayersStatsNeedAPermission(String node) {
        Client bea = join("Bea");
        assertThat(bea.ask("stats Ana")).isNotEmpty().doesNotContain("+15%");

        bea.addAttachment(neighbour, node, true);

        assertThat(bea.ask("stats Ana")).contains("+15%");
    }

    @Test
    void theConsoleReadsAnOfflinePlayersStats() {
        ana.disconnect();

        var reply = new StringBuilder(console("stats Ana"));

        eventually(() -> assertThat(reply.append(consoleLines())).contains("Ana", "+15%"));
    }

    @Test
    void theTextFollowsTheClientsLanguage() {
        String english = ana.ask("stats");

        ana.chooseLanguage("es_mx");
        assertThat(ana.ask("stats")).contains("Ataque", "+15%");

        ana.chooseLanguage("ja_jp");
        assertThat(ana.ask("stats")).contains("Attack").isEqualTo(english);
    }
}
