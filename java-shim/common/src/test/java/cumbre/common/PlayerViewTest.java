package cumbre.common;

import static org.assertj.core.api.Assertions.assertThat;

import cumbre.api.PlayerStats;
import cumbre.api.Stat;
import cumbre.protocol.Event;
import cumbre.protocol.Hot;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PlayerViewTest extends ScriptedGame {
    @Test
    void aHeldStatFollowsThePlayerAcrossAReload() {
        Stat sell = stat("sell");
        PlayerStats stats = engine.api().player(ana.id()).orElseThrow();
        assertThat(stats.multiplier(sell)).isEqualTo(1.15);

        apply(Script.declare(List.of("sell", "", "luck")), Script.view(ana, 1.3, 1, 2));

        assertThat(stats.multiplier(sell)).isEqualTo(1.3);
        assertThat(stats.value(stat("luck"))).isEqualTo(2);
        assertThat(engine.api().stat("")).isEmpty();
        assertThat(Garbage.bytesForEachCall(() -> stats.multiplier(sell))).isZero();
    }

    @Test
    void aStatThatIsNewerThanTheViewIsNeutral() {
        apply(Script.declare(List.of("sell", "luck")));

        assertThat(anasView.multiplier(stat("luck"))).isEqualTo(1);
    }

    @Test
    void aViewThatOutlivesItsPlayerIsNeutralAndHasNoSeat() {
        engine.quit(ana.id());

        assertThat(anasView.multiplier(stat("sell"))).isEqualTo(1);
        assertThat(anasView.seat()).isEqualTo(Hot.NOBODY);
        assertThat(engine.api().player(ana.id())).isEmpty();
    }

    @Test
    void theEngineHearsOfAChangeOnceAndBeforeTheCommandThatFollowsIt() {
        core.events.clear();
        engine.refresh(ana.id());
        ana.locale = "es_mx";

        engine.command(ana.id(), "stats");
        engine.command(ana.id(), "stats");

        assertThat(core.events)
                .hasExactlyElementsOfTypes(
                        Event.PlayerChanged.class,
                        Event.Located.class,
                        Event.Command.class,
                        Event.Located.class,
                        Event.Command.class);
        assertThat(((Event.PlayerChanged) core.events.getFirst()).circumstances.locale)
                .isEqualTo("es_mx");
    }

    @Test
    void theSweepFindsAPermissionThatWasTakenAway() {
        ana.permissions = node -> false;

        IntStream.range(0, Lookout.TICKS_IN_A_BATCH).forEach(tick -> engine.sweep());

        assertThat(lastReportedPermissions()).isEmpty();
    }

    @Test
    void lookingForAChangeMakesNoGarbage() {
        assertThat(Garbage.bytesForEachCall(() -> engine.refresh(ana.id()))).isZero();
    }

    @Test
    void aReloadAsksAboutItsNewPermissions() {
        apply(Script.declare(List.of("sell"), "cumbre.stats", "mines.vip"));

        assertThat(lastReportedPermissions()).containsExactly("cumbre.stats", "mines.vip");
    }

    private List<String> lastReportedPermissions() {
        return ((Event.PlayerChanged) core.events.getLast()).circumstances.permissions;
    }

    private Stat stat(String key) {
        return engine.api().stat(key).orElseThrow();
    }
}
