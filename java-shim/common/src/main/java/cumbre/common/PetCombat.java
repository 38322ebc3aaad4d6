package cumbre.common;

import cumbre.protocol.Answer;
import cumbre.protocol.Effect;
import cumbre.protocol.Event;
import cumbre.protocol.Flourish;
import cumbre.protocol.Query;
import cumbre.protocol.Role;
import cumbre.protocol.Strike;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Tells the engine whom a pet might fight and what hurts it, and deals its blows. */
public final class PetCombat {
    /** A duel is many blows, and the engine's answer seldom changes between two of them. */
    static final int TICKS_OF_SPARING = 40;

    private static final Flourish NO_FLOURISH = new Flourish("", (short) 0, "");

    private final Core core;
    private final Roster roster;
    private final Pets pets;
    private final Puppets puppets;
    private final Consumer<Event> send;

    @SuppressWarnings("ThreadLocalUsage") // A static one would keep the plugin's classes after it is disabled.
    private final ThreadLocal<@Nullable UUID> beingStruck = new ThreadLocal<>();

    PetCombat(Core core, Roster roster, Pets pets, Puppets puppets, Consumer<Event> send) {
        this.core = core;
        this.roster = roster;
        this.pets = pets;
        this.puppets = puppets;
        this.send = send;
    }

    /** True inside {@link Quarry#suffer}: the attack on {@code victim} is then a pet's, though it names the owner. */
    public boolean isStriking(UUID victim) {
        return victim.equals(beingStruck.get());
    }

    /** {@code by} has hurt, or been hurt by, the player, or has struck their pet. Harmless for anyone and anything. */
    public void provoked(UUID owner, Quarry by) {
        Pet pet = pets.petOf(owner);
        if (pet == null
                || !isAtHand(pet)
                || pet.hasJudged(by.id(), pets.now())
                || beingStruck.get() != null
                || !isStranger(pet, by.id())) {
            return;
        }
        if (core.ask(new Query.Provoked(Wire.id(owner), by.creature())) instanceof Answer.Attack) {
            pet.quarry = by;
        } else {
            pet.spare(by.id(), pets.now() + TICKS_OF_SPARING);
        }
    }

    /** A mob, or something that it shot, hit the player's pet, and no other plugin cancelled that. */
    public void struck(UUID owner, double damage, Quarry by) {
        provoked(owner, by);
        send.accept(new Event.PetStruck(Wire.id(owner), Wire.real(damage)));
    }

    /** What the player takes of damage from magic. The caster takes the rest on the next tick, outside any event. */
    public double hexed(UUID owner, double damage, @Nullable Quarry caster) {
        Pet pet = pets.petOf(owner);
        if (pet == null
                || !isAtHand(pet)
                || !(core.ask(new Query.Hexed(Wire.id(owner), Wire.real(damage))) instanceof Answer.Reflected split)) {
            return damage;
        }
        if (caster != null && isStranger(pet, caster.id()) && Wire.number(split.returned) > 0) {
            var strike = new Strike(split.returned, List.of(), 0, NO_FLOURISH);
            Objects.requireNonNull(roster.view(owner)).submit(online -> reflect(pet, caster, strike));
        }
        return Wire.number(split.kept);
    }

    void hurt(Effect.Hurt hurt) {
        Pet pet = pets.petOf(Wire.uuid(hurt.owner));
        if (pet != null && pet.quarry != null && !strike(pet, pet.quarry, hurt.strike)) {
            pet.quarry = null;
        }
    }

    /** For a moment after a teleport, a pet and its owner are in different regions. */
    private boolean isAtHand(Pet pet) {
        PlayerView owner = pet.ownerIn(roster);
        return pet.flyer != null && owner != null && owner.lane.isMine();
    }

    private boolean isStranger(Pet pet, UUID creature) {
        Puppet puppet = puppets.of(creature);
        return !creature.equals(pet.owner)
                && pets.ownerOf(creature) == null
                && (puppet == null || puppet.role() instanceof Role.Boss);
    }

    private void reflect(Pet pet, Quarry caster, Strike strike) {
        try {
            strike(pet, caster, strike);
        } catch (RuntimeException | LinkageError failure) {
            Failures.log(pet.host, "Could not reflect a spell", failure);
        }
    }

    private boolean strike(Pet pet, Quarry victim, Strike strike) {
        PlayerView owner = pet.ownerIn(roster);
        Flyer flyer = pet.flyer;
        if (owner == null
                || flyer == null
                || !flyer.isThere()
                || !victim.isThere()
                || victim.world() != flyer.world()) {
            return false;
        }
        UUID before = beingStruck.get();
        beingStruck.set(victim.id());
        try {
            return victim.suffer(strike, owner.avatar, flyer);
        } finally {
            beingStruck.set(before);
        }
    }
}
