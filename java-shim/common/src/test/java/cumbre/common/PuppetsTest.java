package cumbre.common;

import static cumbre.common.Wire.real;
import static org.assertj.core.api.Assertions.assertThat;

import cumbre.common.RecordingStage.Dummy;
import cumbre.protocol.Effect;
import cumbre.protocol.Event;
import cumbre.protocol.Foe;
import cumbre.protocol.Mark;
import cumbre.protocol.Role;
import cumbre.protocol.Spot;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PuppetsTest extends ScriptedGame {
    private static final long TICKET = 9;
    private static final Role NPC = new Role.Npc("villager", "Attendant");
    private static final Role BOSS = new Role.Boss("zombie", "Deceit", real(200), real(8), real(1), real(20));

    private final RecordingStage stage = host.stage;
    private final Puppets puppets = engine.puppets();

    @Test
    void aPuppetWaitsForItsChunkAndHasOneFigureThroughUnloads() {
        stage.loaded = false;
        want(NPC);
        pass(Puppets.TICKS_BETWEEN_TRIES);
        assertThat(stage.spawned).isEmpty();

        stage.loaded = true;
        pass(3 * Puppets.TICKS_BETWEEN_TRIES);
        Dummy first = figure();
        first.there = false;
        pass(3 * Puppets.TICKS_BETWEEN_TRIES);

        assertThat(puppets.of(first.id)).isNull();
        assertThat(puppets.of(figure().id).ticket()).isEqualTo(TICKET);
        assertThat(reports()).containsExactly(true, true);
    }

    @Test
    void aRefusedSpawnIsReportedAndTriedAgainAfterAWhile() {
        stage.refusing = true;
        want(NPC);
        stage.refusing = false;

        pass(Puppets.TICKS_BETWEEN_TRIES - 1);
        assertThat(reports()).containsExactly(false);
        pass(Puppets.TICKS_BETWEEN_ROUNDS);
        assertThat(reports()).containsExactly(false, true);
    }

    @Test
    void aSpawnThatThrowsIsARefusal() {
        stage.onSpawn = () -> {
            throw new IllegalArgumentException("no such mob");
        };

        want(NPC);

        assertThat(reports()).containsExactly(false);
        assertThat(host.errors).singleElement().asString().contains("no such mob");
    }

    @Test
    void aPuppetThatIsRemovedWhileItSpawnsLeavesNothing() {
        stage.loaded = false;
        want(NPC);
        stage.loaded = true;
        stage.onSpawn = () -> apply(new Effect.RemovePuppet(TICKET));

        pass(Puppets.TICKS_BETWEEN_ROUNDS);

        assertThat(stage.spawned).singleElement().matches(figure -> !figure.there);
        assertThat(reports()).isEmpty();
    }

    @Test
    void closingRemovesEveryFigureAndBar() {
        want(BOSS);
        pass(Puppets.TICKS_BETWEEN_ROUNDS);

        engine.close();

        assertThat(stage.present()).isEmpty();
        assertThat(stage.barViewers).isEmpty();
    }

    @Test
    void aBarIsForThoseWithinReachWhoAreStillOnline() {
        var bea = new RecordingAvatar("Bea");
        bea.x = 21;
        engine.join(bea);
        want(BOSS);
        figure().healthLeft = 0.25;

        pass(Puppets.TICKS_BETWEEN_ROUNDS);
        assertThat(stage.barViewers).containsExactly(ana);
        assertThat(stage.barProgress).isEqualTo(0.25f);

        figure().x = 2;
        engine.quit(ana.id());
        pass(Puppets.TICKS_BETWEEN_ROUNDS);
        assertThat(stage.barViewers).containsExactly(bea);
    }

    @Test
    void aBossIsPutBackOnlyPastItsReach() {
        want(BOSS);

        figure().x = 20;
        pass(Puppets.TICKS_BETWEEN_ROUNDS);
        assertThat(figure().x).isEqualTo(20);

        figure().x = 20.1;
        pass(Puppets.TICKS_BETWEEN_ROUNDS);
        assertThat(figure().x).isZero();
    }

    @Test
    void aFelledBossIsNotSpawnedAgain() {
        want(BOSS);
        pass(Puppets.TICKS_BETWEEN_ROUNDS);

        puppets.felled(puppets.foe(figure().id, Set.of()), 200);
        figure().there = false;
        pass(2 * Puppets.TICKS_BETWEEN_TRIES);

        assertThat(stage.spawned).hasSize(1);
        assertThat(stage.barViewers).isEmpty();
        assertThat(core.heard(Event.Felled.class)).containsExactly(new Event.Felled(new Foe.Puppet(TICKET), real(200)));
    }

    @Test
    void bothHandsAreOneClickAndABlockIsItsViewersAlone() {
        var bea = new RecordingAvatar("Bea");
        engine.join(bea);
        want(new Role.Block("sponge", Wire.id(ana.id())));
        Puppet block = puppets.of(figure().id);

        puppets.clicked(bea.id(), block);
        puppets.clicked(ana.id(), block);
        pass(1);
        puppets.clicked(ana.id(), block);

        assertThat(core.heard(Event.PuppetUsed.class)).containsExactly(new Event.PuppetUsed(Wire.id(ana.id()), TICKET));
    }

    @Test
    void aMobIsAFoeByItsMarkAndAnyOtherCostsNoGarbage() {
        puppets.declare(List.of(new Mark("elite", "ogre")));
        UUID mob = UUID.randomUUID();
        Set<String> tags = Set.of("tame");

        assertThat(puppets.foe(mob, Set.of("elite"))).isEqualTo(new Foe.Marked("ogre", mob.toString()));
        assertThat(puppets.foe(mob, tags)).isNull();
        assertThat(Garbage.bytesForEachCall(() -> puppets.foe(mob, tags))).isZero();
    }

    private void want(Role role) {
        apply(new Effect.Puppet(TICKET, new Spot(0, real(0), real(0), real(0)), real(0), role));
    }

    private void pass(int ticks) {
        IntStream.range(0, ticks).forEach(tick -> engine.sweep());
    }

    private Dummy figure() {
        assertThat(stage.present()).hasSize(1);
        return stage.present().getFirst();
    }

    private List<Boolean> reports() {
        return core.heard(Event.PuppetSpawned.class).stream()
                .map(report -> report.is_there)
                .toList();
    }
}
