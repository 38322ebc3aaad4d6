package cumbre.papercheck;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import me.clip.placeholderapi.PlaceholderAPI;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PayTest extends InGame {
    private Client bea;

    @BeforeEach
    void enrichAna() {
        bea = join("Bea");
        give(ana, "money", 100);
    }

    @Test
    void moneyReachesAnOnlinePlayer() {
        ana.type("pay Bea 12.5");

        eventually(() -> assertThat(balance(bea, "money")).isEqualByComparingTo("12.5"));
        assertThat(balance(ana, "money")).isEqualByComparingTo("87.5");
        assertThat(Line.join(bea.chat())).contains("Ana", "$12.5");
    }

    @Test
    void moneyReachesAnOfflinePlayer() {
        bea.disconnect();

        ana.type("pay bea 40");
        eventually(() -> assertThat(balance(ana, "money")).isEqualByComparingTo("60"));
        bea.reconnect();

        eventually(() -> assertThat(value(bea, "balance_money")).isEqualTo("40"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"Bea 100.0001", "Bea -5", "Bea NaN", "Bea 5 coins", "Ana 5", "Nobody 5"})
    void aRefusalIsExplainedAndMovesNothing(String words) {
        give(ana, "coins", 100);

        ana.type("pay " + words);
        awaitStorage();

        assertThat(ana.chat()).isNotEmpty();
        assertThat(List.of("money", "coins")).allSatisfy(currency -> {
            assertThat(balance(ana, currency)).isEqualByComparingTo("100");
            assertThat(balance(bea, currency)).isZero();
        });
    }

    @Test
    void theTopPlaceholdersNeedNoPlayerAndFollowAPayment() {
        String podium = "%cumbre_top_money_1_name% %cumbre_top_money_1_value% %CUMBRE_Top_Money_2_Name%";
        give(bea, "money", 10);
        eventually(
                () -> assertThat(PlaceholderAPI.setPlaceholders(null, podium)).isEqualTo("Ana 100 Bea"));

        ana.type("pay Bea 70");

        eventually(
                () -> assertThat(PlaceholderAPI.setPlaceholders(null, podium)).isEqualTo("Bea 80 Ana"));
        bea.disconnect();
        assertThat(PlaceholderAPI.setPlaceholders(bea, podium)).isEqualTo("Bea 80 Ana");
        ana.type("top");
        eventually(() -> assertThat(Line.join(ana.chat())).containsSubsequence("Bea", "$80", "Ana", "$30"));
    }
}
