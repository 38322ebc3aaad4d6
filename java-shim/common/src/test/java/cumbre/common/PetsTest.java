package cumbre.common;

import static cumbre.common.Wire.real;
import static cumbre.protocol.Hot.TICKS_BETWEEN_STEERINGS;
import static org.assertj.core.api.Assertions.assertThat;

import cumbre.protocol.Answer;
import cumbre.protocol.Effect;
import cumbre.protocol.Event;
import cumbre.protocol.Flourish;
import cumbre.protocol.Hot;
import cumbre.protocol.Look;
import cumbre.protocol.Question;
import cumbre.protocol.Response;
import cumbre.protocol.Role;
import cumbre.protocol.Spot;
import cumbre.protocol.Strike;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PetsTest extends ScriptedGame {
    private static final long TICKET = 9;
    private static final Flourish FLAME = new Flourish("flame", (short) 3, "");

    private final RecordingStage stage = host.stage;
    private final Pets pets = engine.pets();
    private final PetCombat combat = engine.petCombat();
    private final RecordingQuarry zombie = new RecordingQuarry();

    @Test
    void withNoPetNothingIsSteered() {
        pass(3);

        assertThat(core.steerings).isZero();
    }

    @Test
    void aRowTellsWhereEveryoneIsAndThePetFliesAsItSays() {
        chase();
        ana.x = 5;
        core.onSteer =
                flights -> System.arraycopy(new double[] {0.1, 0.2, 0.3, 90}, 0, flights, Hot.FLIGHT_VELOCITY, 4);

        pass(TICKS_BETWEEN_STEERINGS);

        assertThat(Arrays.copyOf(core.flights, Hot.FLIGHT_VELOCITY))
                .containsExactly(7, 5, 0, 0, 0, 15, 1, 2, 3, 0.3, 10, 21, 30);
        assertThat(flyer().course).containsExactly(0.1, 0.2, 0.3, 90);
    }

    @Test
    void steeringLeavesNoGarbage() {
        chase();

        assertThat(Garbage.bytesForEachCall(() -> pets.tick(host.lane()))).isZero();
    }

    @Test
    void aPetObeysItsOrdersAndIsReplacedIfItCannotTeleport() {
        chase();
        core.onSteer = flights -> flights[Hot.FLIGHT_ORDERS] = Hot.REJOIN | Hot.GIVE_UP;
        pass(TICKS_BETWEEN_STEERINGS);
        RecordingFlyer first = flyer();
        assertThat(first.happenings).containsExactly("rejoin");
        assertThat(isChasing()).isFalse();

        first.mayTeleport = false;
        pass(Pets.TICKS_BETWEEN_SPAWNS);
        assertThat(flyer()).isNotSameAs(first);
    }

    @Test
    void aPetHasOneEntityThroughRemovalDeathAndTravel() {
        want(TICKET);
        RecordingFlyer first = flyer();
        first.there = false;
        pass(Pets.TICKS_BETWEEN_SPAWNS);
        assertThat(pets.ownerOf(first.id())).isNull();
        assertThat(pets.ownerOf(flyer().id())).isEqualTo(ana.id());

        ana.isPlaying = false;
        pass(Puppets.TICKS_BETWEEN_TRIES);
        assertThat(stage.flying()).isEmpty();
        ana.isPlaying = true;
        pass(Pets.TICKS_BETWEEN_SPAWNS + TICKS_BETWEEN_STEERINGS);
        assertThat(flyer().world()).isZero();

        ana.world = 1;
        pass(TICKS_BETWEEN_STEERINGS);
        assertThat(flyer().world()).isOne();
        assertThat(reports()).containsExactly(true, true, true, true);
    }

    @Test
    void aPetChangesItsLookWithTheDifficulty() {
        want(TICKET);
        stage.peaceful = true;
        pass(Pets.TICKS_BETWEEN_LOOKS);
        assertThat(flyer().mob).isEqualTo("allay");

        stage.peaceful = false;
        pass(Pets.TICKS_BETWEEN_LOOKS);
        assertThat(flyer().mob).isEqualTo("vex");
    }

    @Test
    void aPetWaitsForItsChunkAndARefusedSpawnIsTriedAgain() {
        stage.loaded = false;
        want(TICKET);
        assertThat(reports()).isEmpty();

        stage.loaded = true;
        stage.refusing = true;
        pass(Puppets.TICKS_BETWEEN_TRIES);
        stage.refusing = false;
        pass(TICKS_BETWEEN_STEERINGS);
        assertThat(reports()).containsExactly(false, true);
    }

    @Test
    void aSpawnThatThrowsIsARefusal() {
        stage.onSpawn = () -> {
            throw new IllegalArgumentException("no such mob");
        };
        want(TICKET);
        pass(5);

        assertThat(reports()).containsExactly(false);
        assertThat(host.errors).singleElement().asString().contains("no such mob");
    }

    @Test
    void aPetThatIsRemovedWhileItSpawnsLeavesNothing() {
        stage.loaded = false;
        want(TICKET);
        stage.loaded = true;
        stage.onSpawn = () -> apply(new Effect.RemovePuppet(TICKET));

        pass(TICKS_BETWEEN_STEERINGS);

        assertThat(stage.flying()).isEmpty();
    }

    @Test
    void aNewPetReplacesTheOldAndNoneOutlastsAQuitOrAStop() {
        want(TICKET);
        want(TICKET + 1);
        apply(new Effect.RemovePuppet(TICKET));
        assertThat(stage.flying()).hasSize(1);

        engine.quit(ana.id());
        pass(TICKS_BETWEEN_STEERINGS);
        assertThat(stage.flying()).isEmpty();

        engine.join(ana);
        want(TICKET + 2);
        engine.close();
        assertThat(stage.flying()).isEmpty();
    }

    @Test
    void onlyStrangersProvokeAndEachIsAskedAboutOnce() {
        want(TICKET);
        apply(new Effect.Puppet(1L, new Spot(0, real(0), real(0), real(0)), real(0), new Role.Npc("villager", "")));
        core.reaction = new Answer.Attack();
        for (UUID friend : List.of(ana.id(), flyer().id(), stage.spawned.getFirst().id)) {
            var quarry = new RecordingQuarry();
            quarry.id = friend;
            combat.provoked(ana.id(), quarry);
        }
        assertThat(core.lookups).isZero();

        combat.provoked(ana.id(), zombie);
        combat.provoked(ana.id(), zombie);
        assertThat(core.lookups).isOne();
    }

    @Test
    void aQuarryThatTheEngineSparesOrThatIsGoneIsNotChased() {
        want(TICKET);
        combat.provoked(ana.id(), zombie);
        assertThat(isChasing()).isFalse();
        combat.provoked(ana.id(), zombie);
        assertThat(core.lookups).isOne();

        pass(PetCombat.TICKS_OF_SPARING);
        combat.provoked(ana.id(), zombie);
        assertThat(core.lookups).isEqualTo(2);

        chase();
        zombie.world = 1;
        assertThat(isChasing()).isFalse();

        zombie.world = 0;
        chase();
        zombie.there = false;
        assertThat(isChasing()).isFalse();
    }

    @Test
    void aStrikeLandsInTheTickOfItsSteeringAndProvokesNobody() {
        chase();
        var striking = new ArrayList<Boolean>();
        zombie.onStrike = () -> {
            striking.add(combat.isStriking(zombie.id));
            combat.provoked(ana.id(), new RecordingQuarry());
        };
        core.onSteer = flights -> core.queue(hurt());

        IntStream.range(0, TICKS_BETWEEN_STEERINGS).forEach(tick -> pets.tick(host.lane()));

        assertThat(zombie.suffered).containsExactly(4.0);
        assertThat(striking).containsExactly(true);
        assertThat(combat.isStriking(zombie.id)).isFalse();
        assertThat(core.lookups).isOne();
    }

    @Test
    void aCancelledStrikeEndsTheChase() {
        chase();
        zombie.isProtected = true;

        apply(hurt());

        assertThat(isChasing()).isFalse();
    }

    @Test
    void aBlowAtThePetIsReportedAndProvokesIt() {
        want(TICKET);
        core.reaction = new Answer.Attack();

        combat.struck(ana.id(), 3, zombie);

        assertThat(core.heard(Event.PetStruck.class)).containsExactly(new Event.PetStruck(Wire.id(ana.id()), real(3)));
        assertThat(isChasing()).isTrue();
    }

    @Test
    void reflectedMagicReachesItsCasterOnTheNextTick() {
        core.reaction = new Answer.Reflected(real(8), real(2));
        assertThat(combat.hexed(ana.id(), 10, zombie)).isEqualTo(10);

        want(TICKET);
        assertThat(combat.hexed(ana.id(), 10, zombie)).isEqualTo(8);
        assertThat(combat.hexed(ana.id(), 10, null)).isEqualTo(8);
        assertThat(zombie.suffered).isEmpty();
        pass(2);
        assertThat(zombie.suffered).containsExactly(2.0);
    }

    @Test
    void onlyItsOwnerClicksAPetAndOnceForBothHands() {
        want(TICKET);
        var bea = new RecordingAvatar("Bea");
        engine.join(bea);
        pets.clicked(bea.id(), flyer().id(), null, 0);
        pets.clicked(ana.id(), flyer().id(), "potion:fire", 4);
        pets.clicked(ana.id(), flyer().id(), null, 40);
        engine.itemUsed(ana.id(), "potion:fire", 4);
        pass(4);
        pets.clicked(ana.id(), flyer().id(), Hot.PICKAXE_TAG, 0);

        assertThat(core.heard(Event.ItemUsed.class)).isEmpty();
        assertThat(core.heard(Event.PetClicked.class))
                .containsExactly(
                        new Event.PetClicked(Wire.id(ana.id()), Optional.of("potion:fire"), 4),
                        new Event.PetClicked(Wire.id(ana.id()), Optional.of(Hot.PICKAXE_TAG), 0));
    }

    @Test
    void aFlourishIsAtThePlayerUnlessItIsForAPetThatIsThere() {
        apply(new Effect.Flourish(Wire.id(ana.id()), true, FLAME));
        want(TICKET);
        apply(new Effect.Flourish(Wire.id(ana.id()), true, FLAME), new Effect.Heal(Wire.id(ana.id()), real(4)));
        apply(new Effect.Flourish(Wire.id(ana.id()), false, FLAME));

        assertThat(ana.happenings).containsExactly("flourish flame", "heal 4.0", "flourish flame");
        assertThat(flyer().happenings).containsExactly("flourish flame");
    }

    @Test
    void aSearchFindsTheTagsWithItsPrefix() {
        ana.tags = List.of("potion:ice", "pet:egg", "potion:fire");

        apply(Script.ask(1, ana, new Question.Search("potion:")));

        assertThat(core.heard(Event.Answered.class))
                .containsExactly(new Event.Answered(1L, new Response.Found(List.of("potion:ice", "potion:fire"))));
    }

    private void want(long ticket) {
        var pet = new cumbre.protocol.Pet(
                Wire.id(ana.id()), "Dragon", new Look("vex", real(2)), new Look("allay", real(3)));
        apply(new Effect.Pet(ticket, pet));
    }

    private void chase() {
        want(TICKET);
        core.reaction = new Answer.Attack();
        combat.provoked(ana.id(), zombie);
    }

    private boolean isChasing() {
        pass(TICKS_BETWEEN_STEERINGS);
        return core.flights[Hot.FLIGHT_QUARRY_RADIUS] >= 0;
    }

    private Effect hurt() {
        return new Effect.Hurt(Wire.id(ana.id()), new Strike(real(4), List.of(), 0, FLAME));
    }

    private RecordingFlyer flyer() {
        assertThat(stage.flying()).hasSize(1);
        return stage.flying().getFirst();
    }

    private List<Boolean> reports() {
        return core.heard(Event.PuppetSpawned.class).stream()
                .map(report -> report.is_there)
                .toList();
    }

    private void pass(int ticks) {
        IntStream.range(0, ticks).forEach(tick -> engine.sweep());
    }
}
