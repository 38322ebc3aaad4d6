package cumbre.papercheck;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import org.bukkit.attribute.Attribute;
import org.junit.jupiter.api.Test;

class PrestigeTest extends InGame {
    private void prestige() {
        set(ana, "rank", 10);
        give(ana, "coins", 40_000);
        ana.type("prestige");
        ana.type("prestige confirm");
    }

    @Test
    void aRankIsBoughtWithCoinsAndHeard() {
        give(ana, "coins", 1000);

        ana.type("rankup");

        assertThat(value(ana, "rank")).isEqualTo("2");
        assertThat(value(ana, "balance_coins")).isEqualTo("250");
        assertThat(ana.getHeardSounds()).isNotEmpty();
    }

    @Test
    void prestigeResetsRankAndCoinsAndAddsHealth() {
        prestige();

        assertThat(List.of(value(ana, "prestige"), value(ana, "rank"), value(ana, "balance_coins")))
                .containsExactly("1", "1", "0");
        assertThat(ana.getAttribute(Attribute.MAX_HEALTH).getModifiers())
                .singleElement()
                .satisfies(modifier -> {
                    assertThat(modifier.getKey()).hasToString("cumbre:health");
                    assertThat(modifier.getAmount()).isEqualTo(2);
                });
    }

    @Test
    void everyoneSeesATitleAndALine() {
        Client bea = join("Bea");

        prestige();

        eventually(() -> assertThat(bea.titles()).singleElement().asString().contains("Ana", "1"));
        assertThat(ana.titles()).isEqualTo(bea.titles());
        assertThat(bea.chat().getLast().text()).contains("Ana", "1");
    }

    @Test
    void theOwnersCommandsRunOnceFromTheConsole() throws IOException {
        List<String> rewards = neighbourCommand("reward");
        configure("guild.yml", "prestige.commands", List.of("reward $player $prestigeRank $activeRank"));
        reload();

        prestige();
        ana.type("prestige confirm");

        eventually(() -> assertThat(rewards).containsExactly("CONSOLE: Ana 1 1"));
        assertThat(value(ana, "prestige")).isEqualTo("1");
    }

    @Test
    void theHighestPrestigeCannotBePassed() {
        set(ana, "prestige", 10);
        set(ana, "rank", 20);
        give(ana, "coins", 1_000_000_000);

        ana.type("prestige");
        ana.type("prestige confirm");

        assertThat(List.of(value(ana, "prestige"), value(ana, "rank"), value(ana, "balance_coins")))
                .containsExactly("10", "20", "1000000000");
    }
}
