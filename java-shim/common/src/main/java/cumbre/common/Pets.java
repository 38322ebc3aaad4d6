package cumbre.common;

import cumbre.protocol.Effect;
import cumbre.protocol.Event;
import cumbre.protocol.Hot;
import cumbre.protocol.Look;
import cumbre.protocol.Spot;
import java.util.Arrays;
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

    /** A right click, as often as the client reports it. {@code tag} is that of the item in {@code slot}, if any. */
    public void clicked(UUID player, UUID entity, @Nullable String tag, int slot) {
        Pet pet = byEntity.get(entity);
        PlayerView view = roster.view(player);
        if (pet == null || view == null || !pet.owner.equals(player) || !puppets.claimClick(view)) {
            return;
        }
        send.accept(new Event.PetClicked(Wire.id(player), Optional.ofNullable(tag), slot));
    }

    @Nullable
    Pet petOf(UUID owner) {
        return byOwner.get(owner);
    }

    /** In the server's ticks. */
    long now() {
        return now;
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

    /** What threw once would throw at every steering. */
    private void ground(Pet pet, Throwable failure) {
        Failures.log(pet.host, "Could not keep a pet in the world", failure);
        pet.nextTry = now + Puppets.TICKS_BETWEEN_TRIES;
        removeFlyer(pet);
    }
}
