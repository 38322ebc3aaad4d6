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
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Keeps one entity in the world for each pet, and flies it as the engine steers. It belongs to the ticking thread. */
public final class Pets {
    /** So that a plugin that removes each new entity gets one a second, and not one a tick. */
    static final int TICKS_BETWEEN_SPAWNS = 20;

    static final int TICKS_BETWEEN_LOOKS = 20;

    private static final Flourish NO_FLOURISH = new Flourish("", (short) 0, "");

    private final Core core;
    private final Roster roster;
    private final Placeholders placeholders;
    private final Puppets puppets;
    private final Consumer<Event> send;
    private final Runnable drain;
    private final Map<UUID, Pet> byOwner = new ConcurrentHashMap<>();
    private final Map<UUID, Pet> byEntity = new ConcurrentHashMap<>();
    private final Queue<Reflection> reflections = new ArrayDeque<>();

    /** Replaced rather than changed: other plugins hear of what a tick does, and can have pets come and go. */
    private Pet[] all = {};

    /** Whose each row of {@link #flights} is. */
    private Pet[] flying = {};

    private double[] flights = {};
    private @Nullable UUID beingStruck;
    private long now;

    private record Reflection(Pet pet, Quarry caster, Strike strike) {}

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
        return victim.equals(beingStruck);
    }

    /** {@code by} has hurt, or been hurt by, the player, or has struck their pet. Harmless for anyone and anything. */
    public void provoked(UUID owner, Quarry by) {
        Pet pet = byOwner.get(owner);
        if (pet == null || pet.flyer == null || beingStruck != null || !isStranger(pet, by.id())) {
            return;
        }
        boolean isChased = pet.quarry != null && pet.quarry.id().equals(by.id());
        if (!isChased && core.ask(new Query.Provoked(Wire.id(owner), by.creature())) instanceof Answer.Attack) {
            pet.quarry = by;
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
                || pet.flyer == null
                || !(core.ask(new Query.Hexed(Wire.id(owner), Wire.real(damage))) instanceof Answer.Reflected split)) {
            return damage;
        }
        if (caster != null && isStranger(pet, caster.id()) && Wire.number(split.returned) > 0) {
            reflections.add(new Reflection(pet, caster, new Strike(split.returned, List.of(), 0, NO_FLOURISH)));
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
        send.accept(
                isFood(tag)
                        ? new Event.PetFed(Wire.id(player), tag, slot)
                        : new Event.PuppetUsed(Wire.id(player), pet.ticket));
    }

    /** Whether a click with an item that has this tag offers it to the pet. */
    public static boolean isFood(@Nullable String tag) {
        return tag != null && !tag.equals(Hot.PICKAXE_TAG) && !Armor.isPiece(tag);
    }

    void add(Effect.Pet wanted, Host host) {
        var pet = new Pet(wanted, placeholders.fill(wanted.pet.name, null), host);
        Pet replaced = byOwner.put(pet.owner, pet);
        all = byOwner.values().toArray(Pet[]::new);
        if (replaced != null) {
            removeFlyer(replaced);
        }
        try {
            tend(pet, pet.ownerIn(roster));
        } catch (RuntimeException | LinkageError failure) {
            ground(pet, failure);
        }
    }

    void remove(long ticket) {
        for (Pet pet : all) {
            if (pet.ticket == ticket) {
                byOwner.remove(pet.owner);
                all = byOwner.values().toArray(Pet[]::new);
                removeFlyer(pet);
            }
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
        if (flyer != null) {
            flyer.flourish(wanted.flourish);
        } else {
            player.flourish(wanted.flourish);
        }
    }

    void tick() {
        now++;
        for (int left = reflections.size(); left > 0; left--) {
            reflect(reflections.remove());
        }
        int rows = describeAll(all);
        if (rows == 0) {
            return;
        }
        int result = core.steer(flights, rows);
        for (int row = 0; row < rows; row++) {
            steer(flying[row], row);
        }
        if ((result & Hot.EFFECTS_WAIT) != 0) {
            drain.run();
        }
    }

    private int describeAll(Pet[] pets) {
        if (flying.length < pets.length) {
            flying = new Pet[2 * pets.length];
            flights = new double[flying.length * Hot.FLIGHT_LENGTH];
        }
        int rows = 0;
        for (Pet pet : pets) {
            try {
                PlayerView owner = pet.ownerIn(roster);
                tend(pet, owner);
                if (owner != null && pet.flyer != null) {
                    pet.describe(owner, pet.flyer, flights, rows * Hot.FLIGHT_LENGTH);
                    flying[rows++] = pet;
                }
            } catch (RuntimeException | LinkageError failure) {
                ground(pet, failure);
            }
        }
        return rows;
    }

    private void steer(Pet pet, int row) {
        try {
            if (pet.flyer != null && !pet.obey(pet.flyer, flights, row * Hot.FLIGHT_LENGTH)) {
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
        return now % TICKS_BETWEEN_LOOKS == 0 && !pet.lookIn(world).equals(pet.shown);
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

    private boolean isStranger(Pet pet, UUID creature) {
        Puppet puppet = puppets.of(creature);
        return !creature.equals(pet.owner)
                && !byEntity.containsKey(creature)
                && (puppet == null || puppet.role() instanceof Role.Boss);
    }

    private void reflect(Reflection reflection) {
        try {
            strike(reflection.pet(), reflection.caster(), reflection.strike());
        } catch (RuntimeException | LinkageError failure) {
            Failures.log(reflection.pet().host, "Could not reflect a spell", failure);
        }
    }

    private boolean strike(Pet pet, Quarry victim, Strike strike) {
        PlayerView owner = pet.ownerIn(roster);
        Flyer flyer = pet.flyer;
        if (owner == null || flyer == null || !victim.isThere() || victim.world() != flyer.world()) {
            return false;
        }
        UUID before = beingStruck;
        beingStruck = victim.id();
        try {
            return victim.suffer(strike, owner.avatar, flyer);
        } finally {
            beingStruck = before;
        }
    }
}
