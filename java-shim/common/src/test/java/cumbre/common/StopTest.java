package cumbre.common;

import static org.assertj.core.api.Assertions.assertThat;

import cumbre.protocol.Hot;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class StopTest extends LiveGame {
    private static final int CALLERS = 4;

    @Test
    void laterCallsDoNothing() throws Exception {
        List<String> before = server.progress(ana);
        PlayerView view = server.engine.view(ana.id());
        server.close();
        ana.chat.clear();

        server.engine.login(ana.id(), ana.name());
        server.engine.join(ana);
        server.console("cumbre eco give Ana money 5");
        server.engine.command(ana.id(), "stats");
        server.engine.killed(ana.id(), "zombie", false);
        server.mine(ana);
        server.engine.tick();

        assertThat(server.engine.hit(view, null, Hot.MELEE, 6)).isEqualTo(6);
        assertThat(server.engine.mayBuild(view, 0, 0, 0, 0)).isTrue();
        assertThat(server.engine.complete(ana.id(), "stats ")).isEmpty();
        assertThat(server.placeholder(ana, "rank")).isEmpty();
        assertThat(ana.chat).isEmpty();
        assertThat(server.host.errors).isEmpty();
        restart();
        assertThat(server.progress(ana)).isEqualTo(before);
    }

    @Test
    void aStoppedEngineDoesNotReachTheOneThatFollowsIt() throws Exception {
        LiveServer stopped = server;
        restart();
        double before = money(ana);

        stopped.console("cumbre eco give Ana money 5");
        stopped.close();
        server.console("cumbre eco give Ana money 1");

        assertThat(money(ana)).isEqualTo(before + 1);
    }

    @Test
    void otherThreadsMayBeInTheMiddleOfCalls() throws Exception {
        server.console("cumbre bonus add Ana attack 1");
        server.console("cumbre bonus add Ana crit-chance -1");
        PlayerView view = server.engine.view(ana.id());
        var calling = new CountDownLatch(CALLERS);
        Callable<Double> hitUntilTheBonusEnds = () -> {
            double damage;
            while ((damage = server.engine.hit(view, null, Hot.MELEE, 6)) == 12) {
                server.engine.placeholders().relation("damage", ana.id(), ana.id());
                calling.countDown();
            }
            return damage;
        };

        try (var threads = Executors.newFixedThreadPool(CALLERS)) {
            var lastHits = Stream.generate(() -> threads.submit(hitUntilTheBonusEnds))
                    .limit(CALLERS)
                    .toList();
            boolean wereCalling = calling.await(1, TimeUnit.MINUTES);
            server.close();

            assertThat(wereCalling).isTrue();
            for (Future<Double> lastHit : lastHits) {
                assertThat(lastHit.get()).isEqualTo(6);
            }
        }
    }
}
