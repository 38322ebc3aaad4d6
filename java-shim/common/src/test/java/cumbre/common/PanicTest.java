package cumbre.common;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class PanicTest extends LiveGame {
    @Test
    void inACommandItUndoesWhatTheCommandPaid() throws Exception {
        List<String> before = server.progress(ana);

        server.engine.command(ana.id(), "cumbre drill command");

        assertRecoveredTo(before);
    }

    @Test
    void inAHotCallItUndoesWhatTheBreakPaid() throws Exception {
        List<String> before = server.progress(ana);
        server.engine.command(ana.id(), "cumbre drill break");

        server.mine(ana);

        assertRecoveredTo(before);
    }

    @Test
    void itCostsAnotherPlayerNothing() {
        var bea = server.join("Bea");
        server.mine(bea);
        double earned = money(bea);

        server.engine.command(ana.id(), "cumbre drill command");
        server.awaitProfile(bea);

        assertThat(money(bea)).isPositive().isEqualTo(earned);
    }

    private void assertRecoveredTo(List<String> before) throws Exception {
        server.tickUntil(() -> !server.host.errors.isEmpty());
        server.awaitProfile(ana);
        assertThat(server.host.errors).singleElement().asString().containsIgnoringCase("drill");
        assertThat(server.progress(ana)).isEqualTo(before);

        double money = money(ana);
        server.mine(ana);
        assertThat(money(ana)).as("the next break pays").isGreaterThan(money);

        List<String> after = server.progress(ana);
        restart();
        assertThat(server.progress(ana)).isEqualTo(after);
    }
}
