package cumbre.papercheck;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Map;
import org.bukkit.command.Command;
import org.junit.jupiter.api.Test;

class CommandsTest extends InGame {
    @Test
    void argumentsComplete() {
        ana.setOp(true);
        join("Bea");

        assertThat(ana.complete("rankup ")).containsExactly("max");
        assertThat(ana.complete("mine q")).containsExactly("quarry");
        assertThat(ana.complete("bonuses B")).containsExactly("Bea");
        assertThat(ana.complete("cumbre eco give Bea ")).contains("coins", "money");
    }

    @Test
    void staffCommandsAreNeitherOfferedToPlayersNorRunForThem() {
        assertThat(ana.complete("cumbre ")).contains("stats").doesNotContain("eco", "reload");
        assertThat(ana.ask("cumbre help")).contains("/stats").doesNotContain("/cumbre eco");
        assertThat(ana.ask("cumbre eco give Ana money 5")).contains("permission");
        assertThat(balance(ana, "money")).isZero();
    }

    @Test
    void anOperatorMayUseThemAtOnce() {
        ana.setOp(true);

        assertThat(ana.complete("cumbre ")).contains("eco", "reload");
        ana.type("cumbre eco give Ana money 1.5M");

        assertThat(value(ana, "balance_money")).isEqualTo("1500000");
    }

    @Test
    void aPlayersCommandCanBeTakenAway() {
        give(ana, "coins", 1000);
        Command rankup = server.getCommandMap().getCommand("rankup");
        assertThat(rankup.testPermissionSilent(ana)).isTrue();

        ana.addAttachment(neighbour, rankup.getPermission(), false);

        assertThat(rankup.testPermissionSilent(ana)).isFalse();
        assertThat(ana.ask("cumbre rankup")).contains("permission");
        assertThat(value(ana, "rank")).isEqualTo("1");
    }

    @Test
    void aGrantReachesAnOfflinePlayer() {
        ana.disconnect();

        give(ana, "money", 70);
        ana.reconnect();

        eventually(() -> assertThat(value(ana, "balance_money")).isEqualTo("70"));
    }

    @Test
    void aPermissionThatAnotherPluginGrantsUnlocksAMineWithoutACommand() throws IOException {
        configure("mines.yml", "mines.vault.requires", Map.of("permission", "shop.vault"));
        reload();
        tick();
        assertThat(ana.dig(vault()).isCancelled()).isTrue();

        ana.addAttachment(neighbour, "shop.vault", true);

        eventually(() -> assertThat(ana.dig(vault()).isCancelled()).isFalse());
    }

    @Test
    void whatAPlayerTypesNeverBecomesMarkup() {
        assertThat(ana.type("mine <click:run_command:/op>x"))
                .anyMatch(line -> line.text().contains("<click:run_command:/op>x"))
                .noneMatch(line -> line.click().equals("/op"));
    }
}
