package cumbre.common;

import static org.assertj.core.api.Assertions.assertThat;

import cumbre.protocol.Event;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PlacesTest extends ScriptedGame {
    @Test
    void aCommandComesJustAfterItsSendersPlace() {
        ana.x = -3.5;
        core.events.clear();

        engine.command(ana.id(), "mine");

        assertThat(core.events)
                .satisfiesExactly(
                        first -> assertThat(((Event.Located) first).at.x).isEqualTo(Wire.real(-3.5)),
                        second -> assertThat(second).isInstanceOf(Event.Command.class));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 19, 200})
    void everyPlayersBlockIsReportedOnceInASecond(int online) {
        ana.x = -0.5;
        for (int number = 1; number < online; number++) {
            var player = new RecordingAvatar("Player" + number);
            player.x = number;
            engine.join(player);
        }

        IntStream.range(0, 3 * Lookout.TICKS_IN_A_SECOND).forEach(tick -> engine.sweep());

        assertThat(core.standing).hasSize(3 * online);
        assertThat(core.standing.subList(0, online)).doesNotHaveDuplicates().contains(-1);
    }
}
