package cumbre.common;

import cumbre.protocol.Answer;
import cumbre.protocol.Effect;
import cumbre.protocol.Event;
import cumbre.protocol.Flourish;
import cumbre.protocol.Hot;
import cumbre.protocol.Look;
import cumbre.protocol.Query;
import cumbre.protocol.Role;
import cumbre.protocol.Spot;
import cumbre.protocol.Strike;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Keeps one entity in the world for each pet, and flies it as the engine steers. A pet is touched in its owner's lane. */
public final class Pets {
    /** So that a plugin that removes each new entity gets one a second, and not one a tick. */
    static final int TICKS_BETWEEN_SPAWNS = 21;

    static final int TICKS_BETWEEN_LOOKS = 21;

    /** A duel is many blows, and the engine's answer seldom changes between two of them. */
    static final int TICKS_OF_SPARING = 40;

    private static final Flourish NO_FLOURISH = new Flourish("", (short) 0, "");

    private final Core core;
    private final Roster roster;
    private final Placeholders placeholders;
    private final Puppets puppets;
    private final Consumer<Event> send;
    private final Runnable drain;
    private final Map<UUID, Pet> byOwner = new ConcurrentHashMap<>();
    private final Map<UUID, Pet> byEntity = new ConcurrentHashMap<>();

    /** The ticket of the last pet that was posted to each owner's lane, so that its removal can follow it there. */
    private final Map<UUID, Long> expected = new ConcurrentHashMap<>();

    @SuppressWarnings("ThreadLocalUsage") // A static one would keep the plugin's classes after it is disabled.
    private final ThreadLocal<Desk> desks = ThreadLocal.withInitial(Desk::new);

    /** Replaced rather than changed: other plugins hear of what a tick does, and can have pets come and go. */
    private volatile Pet[] all = {};

    private volatile long now;

    /** What one thread is working on. */
    private static final class Desk {
        /** Whose each row of {@link #flights} is. */
        @Nullable
        Pet[] flying = {};

        double[] flights = {};

        @Nullable
        UUID beingStruck;
    }

    Pets(Core core, Roster roster, Placeholders placeholders, Puppets puppets, Consumer<Event> send, Runnable drain) {
        this.core = core;
        this.roster = roster;
        this.placeholders = placeholders;
        this.puppets = puppets;
        this.send = send;
        this.drain = drain;
    }

    /** Null for an entity that is no pet. */
    public @Nullable UUID ownerOf(UUID entity) {
        Pet pet = byEntity.get(entity);
        return pet == null ? null : pet.owner;
    }

    /** The entity of the player's pet, or null if they have none in the world. */
    public @Nullable Flyer of(UUID owner) {
        Pet pet = byOwner.get(owner);
        return pet == null ? null : pet.flyer;
    }

    /** True inside {@link Quarry#suffer}: the attack on {@code victim} is then a pet's, though it names the owner. */
    public boolean isStriking(UUID victim) {
        return victim.equals(desks.get().beingStruck);
    }

    /** {@code by} has hurt, or been hurt by, the player, or has struck their pet. Harmless for anyone and anything. */
    public void provoked(UUID owner, Quarry by) {
        Pet pet = byOwner.get(owner);
        if (pet == null
                || !isAtHand(pet)
                || pet.hasJudged(by.id(), now)
                || desks.get().beingStruck != null
                || !isStranger(pet, by.id())) {
            return;
        }
        if (core.ask(new Query.Provoked(Wire.id(owner), by.creature())) instanceof Answer.Attack) {
            pet.quarry = by;
        } else {
            pet.spare(by.id(), now + TICKS_OF_SPARING);
        }
    }

    /** A mob, or something that it shot, hit the player's pet, and no other plugin cancelled that. */
    public void struck(UUID owner, double damage, Quarry by) {
        provoked(owner, by);
        send.accept(new Event.PetStruck(Wire.id(owner), Wire.real(damage)));
    }

    /** What the player takes of damage from magic. The caster takes the rest on the next tick, outside any event. */
    public double hexed(UUID owner, double damage, @Nullable Quarry caster) {
        Pet pet = byOwner.get(owner);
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

    /** A right click, as often as the client reports it. {@code tag} is that of the item in {@code slot}, if any. */
    public void clicked(UUID player, UUID entity, @Nullable String tag, int slot) {
        Pet pet = byEntity.get(entity);
        PlayerView view = roster.view(player);
        if (pet == null || view == null || !pet.owner.equals(player) || !puppets.claimClick(view)) {
            return;
        }
        send.accept(new Event.PetClicked(Wire.id(player), Optional.ofNullable(tag), slot));
    }

    /** Returns its owner. */
    UUID expect(Effect.Pet wanted) {
        UUID owner = Wire.uuid(wanted.pet.owner);
        expected.put(owner, wanted.puppet);
        return owner;
    }

    /** Returns its owner, or null if the ticket is no pet's. */
    @Nullable
    UUID expectRemoval(long ticket) {
        for (var pet : expected.entrySet()) {
            if (pet.getValue() == ticket) {
                expected.remove(pet.getKey());
                return pet.getKey();
            }
        }
        return null;
    }

    void add(Effect.Pet wanted, Host host) {
        var pet = new Pet(wanted, placeholders.fill(wanted.pet.name, null), host);
        Pet replaced = byOwner.put(pet.owner, pet);
        relist();
        if (replaced != null) {
            removeFlyer(replaced);
        }
        try {
            PlayerView owner = pet.ownerIn(roster);
            if (owner != null && owner.lane.isMine()) {
                tend(pet, owner);
            }
        } catch (RuntimeException | LinkageError failure) {
            ground(pet, failure);
        }
    }

    void remove(UUID owner, long ticket) {
        Pet pet = byOwner.get(owner);
        if (pet != null && pet.ticket == ticket && byOwner.remove(owner, pet)) {
            relist();
            removeFlyer(pet);
        }
    }

    /** A thread that may not touch the game leaves them, and the server does not save them. */
    void removeAll() {
        Pet[] last = all;
        byOwner.clear();
        all = new Pet[0];
        Arrays.stream(last).filter(pet -> pet.host.mayApplyEffects()).forEach(this::removeFlyer);
    }

    void hurt(Effect.Hurt hurt) {
        Pet pet = byOwner.get(Wire.uuid(hurt.owner));
        if (pet != null && pet.quarry != null && !strike(pet, pet.quarry, hurt.strike)) {
            pet.quarry = null;
        }
    }

    void flourish(Effect.Flourish wanted, Avatar player) {
        Flyer flyer = wanted.at_pet ? of(player.id()) : null;
        if (flyer != null && flyer.isThere()) {
            flyer.flourish(wanted.flourish);
        } else {
            player.flourish(wanted.flourish);
        }
    }

    /** The server's tick. */
    void tick(Lane lane) {
        long tick = now + 1;
        now = tick;
        if (tick % Hot.TICKS_BETWEEN_STEERINGS == 0) {
            fly(all, lane);
        }
    }

    void tick(PlayerView owner) {
        Pet pet = byOwner.get(owner.avatar.id());
        if (pet != null && ++pet.ticksAlone % Hot.TICKS_BETWEEN_STEERINGS == 0) {
            fly(pet.alone, owner.lane);
        }
    }

    private synchronized void relist() {
        all = byOwner.values().toArray(Pet[]::new);
    }

    /** Steers those whose owners are in the lane, with one call. */
    private void fly(Pet[] pets, Lane lane) {
        if (pets.length == 0) {
            return;
        }
        Desk desk = desks.get();
        int rows = describeAll(pets, lane, desk);
        if (rows == 0) {
            return;
        }
        int result = core.steer(desk.flights, rows);
        for (int row = 0; row < rows; row++) {
            steer(Objects.requireNonNull(desk.flying[row]), desk.flights, row);
            desk.flying[row] = null;
        }
        if ((result & Hot.EFFECTS_WAIT) != 0) {
            drain.run();
        }
    }

    private int describeAll(Pet[] pets, Lane lane, Desk desk) {
        if (desk.flying.length < pets.length) {
            desk.flying = new Pet[2 * pets.length];
            desk.flights = new double[desk.flying.length * Hot.FLIGHT_LENGTH];
        }
        int rows = 0;
        for (Pet pet : pets) {
            try {
                PlayerView owner = pet.ownerIn(roster);
                if (owner != null && !owner.lane.equals(lane)) {
                    continue;
                }
                tend(pet, owner);
                Flyer flyer = pet.flyer;
                if (owner != null && flyer != null) {
                    pet.describe(owner, flyer, desk.flights, rows * Hot.FLIGHT_LENGTH);
                    desk.flying[rows++] = pet;
                }
            } catch (RuntimeException | LinkageError failure) {
                ground(pet, failure);
            }
        }
        return rows;
    }

    private void steer(Pet pet, double[] flights, int row) {
        try {
            Flyer flyer = pet.flyer;
            if (flyer != null && !pet.obey(flyer, flights, row * Hot.FLIGHT_LENGTH)) {
                removeFlyer(pet);
            }
        } catch (RuntimeException | LinkageError failure) {
            ground(pet, failure);
        }
    }

    private void tend(Pet pet, @Nullable PlayerView view) {
        if (view == null || !view.avatar.isPlaying()) {
            removeFlyer(pet);
            return;
        }
        int world = view.avatar.world();
        Flyer flyer = pet.flyer;
        if (flyer != null && (!flyer.isThere() || flyer.world() != world || hasOldLook(pet, world))) {
            removeFlyer(pet);
        }
        if (pet.flyer == null && now >= pet.nextTry && isWanted(pet) && isLoaded(pet, view.avatar)) {
            spawn(pet, view.avatar);
        }
    }

    private boolean hasOldLook(Pet pet, int world) {
        if (now < pet.nextLook) {
            return false;
        }
        pet.nextLook = now + TICKS_BETWEEN_LOOKS;
        return !pet.lookIn(world).equals(pet.shown);
    }

    /** A player can arrive before their chunk does, and a spawn there would pass for a refusal. */
    private static boolean isLoaded(Pet pet, Avatar owner) {
        var at = new Spot(owner.world(), Wire.real(owner.x()), Wire.real(owner.y()), Wire.real(owner.z()));
        return pet.host.stage().isLoaded(at);
    }

    private void spawn(Pet pet, Avatar owner) {
        pet.nextTry = now + Puppets.TICKS_BETWEEN_TRIES;
        try {
            Look look = pet.lookIn(owner.world());
            Flyer flyer = pet.host.stage().spawnPet(owner, look, pet.name);
            if (flyer != null) {
                pet.flyer = flyer;
                pet.shown = look;
                pet.nextTry = now + TICKS_BETWEEN_SPAWNS;
                byEntity.put(flyer.id(), pet);
            }
        } finally {
            if (isWanted(pet)) {
                send.accept(new Event.PuppetSpawned(pet.ticket, pet.flyer != null));
            } else {
                removeFlyer(pet);
            }
        }
    }

    private boolean isWanted(Pet pet) {
        return pet.equals(byOwner.get(pet.owner));
    }

    private void removeFlyer(Pet pet) {
        Flyer flyer = pet.flyer;
        if (flyer != null) {
            pet.flyer = null;
            pet.quarry = null;
            byEntity.remove(flyer.id());
            flyer.remove();
        }
    }

    /** What threw once would throw on every tick. */
    private void ground(Pet pet, Throwable failure) {
        Failures.log(pet.host, "Could not keep a pet in the world", failure);
        pet.nextTry = now + Puppets.TICKS_BETWEEN_TRIES;
        removeFlyer(pet);
    }

    /** For a moment after a teleport, a pet and its owner are in different regions. */
    private boolean isAtHand(Pet pet) {
        PlayerView owner = pet.ownerIn(roster);
        return pet.flyer != null && owner != null && owner.lane.isMine();
    }

    private boolean isStranger(Pet pet, UUID creature) {
        Puppet puppet = puppets.of(creature);
        return !creature.equals(pet.owner)
                && !byEntity.containsKey(creature)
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
        Desk desk = desks.get();
        UUID before = desk.beingStruck;
        desk.beingStruck = victim.id();
        try {
            return victim.suffer(strike, owner.avatar, flyer);
        } finally {
            desk.beingStruck = before;
        }
    }
}
