package cumbre.papercheck;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.logging.Level;
import java.util.stream.IntStream;
import org.bukkit.event.HandlerList;
import org.junit.jupiter.api.Test;

class ReloadTest extends InGame {
    /** Returns how many came before it, since the server numbers tasks in order. */
    private int scheduleATask() {
        return server.getScheduler().runTask(neighbour, () -> {}).getTaskId();
    }

    @Test
    void reloadingDoublesNothing() {
        ana.dig(quarry().get(0));
        BigDecimal price = balance(ana, "money");
        List<Line> stats = ana.type("stats");
        int listeners = HandlerList.getRegisteredListeners(cumbre).size();
        int tasks = scheduleATask();

        IntStream.range(0, 3).forEach(time -> reload());
        tick();
        ana.dig(quarry().get(1));

        assertThat(balance(ana, "money")).isPositive().isEqualByComparingTo(price.add(price));
        assertThat(ana.type("stats")).isEqualTo(stats);
        assertThat(HandlerList.getRegisteredListeners(cumbre)).hasSize(listeners);
        assertThat(scheduleATask()).isEqualTo(tasks + 1);
    }

    @Test
    void aRenamedCommandReachesTheServerAndItsClients() throws IOException {
        int updates = ana.commandUpdates();
        String balance = ana.ask("balance");
        configure("commands.yml", "commands.balance.name", "purse");

        reload();

        assertThat(ana.ask("purse")).isNotEmpty().isEqualTo(balance);
        assertThat(server.getCommandMap().getKnownCommands()).doesNotContainKeys("balance", "cumbre:balance");
        assertThat(ana.commandUpdates()).isGreaterThan(updates);
    }

    @Test
    void aReloadWithErrorsNamesThemAndChangesNothing() throws IOException {
        configure("commands.yml", "commands.balance.name", "purse");
        configure("mines.yml", "mines.quarry.blocks", Map.of("stoen", 100));

        String reply = reload();

        assertThat(reply + journal.take(Level.SEVERE)).contains("mines.yml", "stoen", "stone");
        assertThat(server.getCommandMap().getKnownCommands())
                .containsKey("balance")
                .doesNotContainKey("purse");
        ana.dig(quarry().getFirst());
        assertThat(balance(ana, "money")).isPositive();
    }
}
