package cumbre.papercheck;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.bukkit.ChatColor;
import org.junit.jupiter.api.Test;

class BoostersTest extends InGame {
    @Test
    void oneBarShowsWhatIsRunningUntilItIsEnded() {
        console("cumbre booster Ana sell 25% 30m");
        console("cumbre booster Ana attack 10% 1h");

        eventually(() -> assertThat(server.bossBarsOf(ana)).singleElement().satisfies(bar -> {
            assertThat(ChatColor.stripColor(bar.getTitle())).contains("+25%", "30m");
            assertThat(bar.getProgress()).isOne();
        }));

        console("cumbre unboost Ana");
        eventually(() -> assertThat(server.bossBarsOf(ana)).isEmpty());
    }

    @Test
    void theBarGoesWithThePlayerAndComesBackWithThem() {
        boostAna();

        ana.disconnect();
        assertThat(server.bossBarsOf(ana)).isEmpty();

        ana.reconnect();
        eventually(() -> assertThat(server.bossBarsOf(ana)).hasSize(1));
    }

    @Test
    void theBarGoesWithThePluginAndTheBoosterOutlastsIt() {
        boostAna();

        disable();
        assertThat(server.bossBarsOf(ana)).isEmpty();

        enable();
        eventually(() -> assertThat(server.bossBarsOf(ana)).hasSize(1));
        assertThat(value(ana, "stat_sell")).isEqualTo("+25%");
    }

    @Test
    void aGlobalOneIsAnnouncedAndReachesThoseWhoJoinLater() {
        Client bea = join("Bea");

        ana.use(receive(ana, "booster:market-day"));

        eventually(() -> assertThat(value(bea, "stat_sell")).isEqualTo("+25%"));
        eventually(() -> assertThat(ana.belongings()).isEmpty());
        assertThat(Line.join(bea.chat())).contains("Ana", "+25%");
        Client cai = join("Cai");
        assertThat(List.of(ana, bea, cai)).allSatisfy(player -> {
            assertThat(value(player, "stat_sell")).isEqualTo("+25%");
            assertThat(server.bossBarsOf(player)).hasSize(1);
        });
    }

    private void boostAna() {
        console("cumbre booster Ana sell 25% 30m");
        eventually(() -> assertThat(server.bossBarsOf(ana)).hasSize(1));
    }
}
