package cumbre.common;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class RestartTest extends LiveGame {
    @Test
    void aProfileSurvivesIt() throws Exception {
        restart();

        assertThat(server.progress(ana))
                .contains("balance_money 1500000", "balance_coins 1234.5", "rank 7", "prestige 2");
        assertThat(server.placeholder(ana, "stat_sell")).isEqualTo("+25%");
        assertThat(server.host.errors).isEmpty();
    }

    @Test
    void soDoesWhatWasEarnedJustBeforeIt() throws Exception {
        double before = money(ana);
        server.mine(ana);
        double after = money(ana);

        restart();

        assertThat(money(ana)).isGreaterThan(before).isEqualTo(after);
    }

    @Test
    void aPlayerWhoWasOnlineThroughItNeedsNoLogin() throws Exception {
        List<String> before = server.progress(ana);
        server.close();
        server = new LiveServer(folder);

        server.engine.join(ana);
        server.awaitProfile(ana);

        assertThat(server.progress(ana)).isEqualTo(before);
    }

    @Test
    void aDatabaseThatCannotBeReadPausesPlayersAndIsLeftAsItIs() throws Exception {
        server.close();
        String junk = "not a database\n".repeat(100);
        Path database = Files.writeString(folder.resolve("cumbre.db"), junk);

        server = new LiveServer(folder);
        server.engine.join(ana);
        server.tickUntil(() -> server.host.console.toString().contains("not a database"));
        server.engine.command(ana.id(), "balance");

        assertThat(server.host.console).anyMatch(line -> line.contains("cumbre.db") && line.contains("not a database"));
        assertThat(ana.lines().getLast()).contains("paused");
        server.close();
        assertThat(database).hasContent(junk);
    }
}
