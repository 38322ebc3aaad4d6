package cumbre.common;

import static org.assertj.core.api.Assertions.assertThat;

import cumbre.protocol.Effect;
import cumbre.protocol.Event;
import cumbre.protocol.Question;
import cumbre.protocol.Response;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Ana has a lane of her own, and is in another thread's region. */
class LanesTest {
    private final ScriptedCore core = new ScriptedCore();
    private final RegionThreads host = new RegionThreads();
    private final Engine engine = new Engine(core);
    private final RecordingAvatar ana = new RecordingAvatar("Ana");

    @BeforeEach
    void seatAna() {
        core.queue(Script.declare(List.of("sell"), "cumbre.stats"));
        engine.attach(host);
        host.take(ana);
        engine.join(host.watched(ana));
        host.letGo(ana);
    }

    private void tickAna() {
        host.take(ana);
        host.tick(ana);
        host.letGo(ana);
        assertThat(host.violations).isEmpty();
    }

    @Test
    void herStatsChangeAtOnceAndWhatSheSeesWaitsForHerTickInOrder() {
        core.queue(Script.chat("one", ana), Script.view(ana, 2), Script.run("between"), Script.chat("two", ana));
        engine.tick();

        assertThat(engine.view(ana.id()).multiplier(engine.api().stat("sell").orElseThrow()))
                .isEqualTo(2);
        assertThat(host.commands).containsExactly("between");
        assertThat(ana.lines()).isEmpty();

        tickAna();
        assertThat(ana.lines()).containsExactly("one", "two");
    }

    @Test
    void aQuestionThatSheLeavesBehindIsAnsweredNo() {
        core.queue(new Effect.Ask(5L, Wire.id(ana.id()), new Question.Take("egg", -1)), Script.chat("late", ana));
        engine.tick();

        engine.quit(ana.id());
        engine.tick();

        assertThat(core.heard(Event.Answered.class)).containsExactly(new Event.Answered(5L, new Response.No()));
        assertThat(ana.lines()).isEmpty();
        assertThat(host.violations).isEmpty();
    }

    @Test
    void visitsDoNotPileUpWhileSheIsNotTicked() {
        IntStream.range(0, 10 * Lookout.TICKS_IN_A_SECOND).forEach(tick -> engine.sweep());

        tickAna();

        assertThat(core.standing).hasSize(1);
    }

    @Test
    void aChangeOfWorldNeedsNoEvent() {
        ana.world = 3;

        tickAna();

        assertThat(core.heard(Event.PlayerChanged.class)).hasSize(1);
    }
}
