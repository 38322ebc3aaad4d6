package cumbre.common;

import static cumbre.common.PlayerView.seatOf;

import cumbre.api.Balances;
import cumbre.api.Cumbre;
import cumbre.protocol.Answer;
import cumbre.protocol.Economy;
import cumbre.protocol.Event;
import cumbre.protocol.Hot;
import cumbre.protocol.Query;
import cumbre.protocol.Sender;
import cumbre.protocol.Start;
import cumbre.protocol.Vigil;
import cumbre.protocol.Vocabulary;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * The Rust engine, as a host's listeners call it. Any thread may call, and every call is harmless after {@link #close}.
 *
 * <p>A null view stands for a mob or a piston, and a null sender for the console.
 */
public final class Engine implements AutoCloseable {
    private final Core core;
    private final Roster roster = new Roster();
    private final Placeholders placeholders;
    private final Drain drain;
    private final Money money;
    private final Puppets puppets;
    private final Pets pets;
    private final PetCombat petCombat;
    private final OutsideBalances balances = new OutsideBalances(this::send);
    private final Armor armor = new Armor(roster, this::send);
    private final Lookout lookout;

    Engine(Core core) {
        this.core = core;
        this.placeholders = new Placeholders(core, roster);
        this.drain = new Drain(core);
        this.lookout = new Lookout(core, roster, drain, balances, armor);
        this.money = new Money(core, roster);
        this.puppets = new Puppets(roster, placeholders, this::sendFresh);
        this.pets = new Pets(core, roster, placeholders, puppets, this::sendFresh, drain::run);
        this.petCombat = new PetCombat(core, roster, pets, puppets, this::send);
    }

    /** Loads the library and starts an engine on the plugin's folder. Its effects wait for {@link #attach}. */
    public static Engine start(Path folder, Vocabulary vocabulary) throws CannotStartException {
        NativeLibrary.load(folder);
        var start = new Start(folder.toAbsolutePath().toString(), vocabulary, Boolean.getBoolean("cumbre.drills"));
        return new Engine(NativeCore.start(start));
    }

    /** Whose money is at the start, for a host that has to know before it can {@link #attach}, and not after. */
    public Economy firstEconomy() {
        return drain.firstDeclaration().economy;
    }

    /** Starts applying effects, the first of which is the declaration. */
    public void attach(Host host) {
        var questions = new Questions(host, placeholders, balances, this::send);
        drain.into(new Effects(
                host,
                roster,
                placeholders,
                balances,
                questions,
                puppets,
                pets,
                petCombat,
                armor,
                lookout::refreshWithBalance,
                drain::post));
        drain.run();
    }

    /** Saves everyone and ends the engine's threads. Menus and bodies are the host's to put back. */
    @Override
    public void close() {
        roster.views().forEach(view -> drain.catchUp(view.lane));
        drain.finish(core.stop());
        puppets.removeAll();
        pets.removeAll();
        roster.views().forEach(roster::remove);
    }

    public Cumbre api() {
        return roster;
    }

    public Balances addonBalances() {
        return new AddonBalances(core, roster);
    }

    /** The host retracts them when the addon of that name is disabled. */
    public Additions additions(String addon) {
        return new Additions(addon, core, roster, drain);
    }

    public Placeholders placeholders() {
        return placeholders;
    }

    public Money money() {
        return money;
    }

    public Puppets puppets() {
        return puppets;
    }

    public Pets pets() {
        return pets;
    }

    public PetCombat petCombat() {
        return petCombat;
    }

    public Armor armor() {
        return armor;
    }

    public @Nullable PlayerView view(UUID player) {
        return roster.view(player);
    }

    /** Loads a connecting player's profile. It waits for storage, so it is not for a server thread. */
    public void login(UUID player, String name) {
        core.ask(new Query.Login(Wire.id(player), name));
    }

    public PlayerView join(Avatar avatar) {
        var view = new PlayerView(avatar, drain.host().laneOf(avatar, () -> tend(avatar.id())));
        roster.add(view);
        view.circumstances.update(
                avatar,
                roster.permissions(),
                now -> core.send(new Event.Joined(Wire.id(avatar.id()), avatar.name(), now)));
        drain.run();
        drain.catchUp(view.lane);
        balances.reportIfChanged(view);
        armor.mayChange(avatar.id());
        return view;
    }

    public void quit(UUID player) {
        PlayerView view = roster.view(player);
        if (view != null) {
            drain.catchUp(view.lane);
            send(new Event.Quit(Wire.id(player)));
            drain.catchUp(view.lane);
            roster.remove(view);
            view.lane.leaveTo(drain.host().lane());
        }
    }

    /** Runs a task in the player's next tick, when no event is being handled, unless they have left. Tasks keep their order. */
    public void later(UUID player, Runnable task) {
        PlayerView view = roster.view(player);
        if (view != null) {
            view.submit(online -> task.run());
        }
    }

    /** While set, this thread's calls leave their effects for the next tick. Returns the setting to put back. */
    public boolean holdEffects(boolean hold) {
        return drain.hold(hold);
    }

    /** Tells the engine if the player's world, language or permissions have changed. */
    public void refresh(@Nullable UUID player) {
        PlayerView view = player == null ? null : roster.view(player);
        if (view != null) {
            lookout.refresh(view);
        }
    }

    /** On each tick: finds what no event tells of (permissions, outside balances, gear, places, puppets), and flies pets. */
    public void sweep() {
        lookout.tick();
        puppets.tick();
        Lane lane = drain.host().lane();
        pets.tick(lane);
        lane.runTasks();
    }

    /** {@code line} has no slash, and starts with a declared label or with {@code cumbre}. */
    public void command(@Nullable UUID sender, String line) {
        beforeActing(sender);
        PlayerView view = sender == null ? null : roster.view(sender);
        if (view != null) {
            lookout.locate(view.avatar);
        }
        send(new Event.Command(sender(sender), line));
    }

    public List<String> complete(@Nullable UUID sender, String line) {
        refresh(sender);
        return core.ask(new Query.Complete(sender(sender), line)) instanceof Answer.Words found
                ? found.words
                : List.of();
    }

    public void labelsTaken(List<String> labels) {
        send(new Event.LabelsTaken(labels));
    }

    /** Once every plugin has enabled: those that Cumbre works with, and the name of another plugin's economy. */
    public void hooked(List<String> plugins, @Nullable String economy) {
        send(new Event.Hooked(plugins, Optional.ofNullable(economy)));
    }

    /** A right click with the tagged item in {@code slot}, whose own behaviour the host has cancelled. */
    public void itemUsed(UUID player, String tag, int slot) {
        // A client that has clicked a puppet or a pet goes on to use what it holds.
        PlayerView view = roster.view(player);
        if (view != null && puppets.isClicking(view)) {
            return;
        }
        beforeActing(player);
        send(new Event.ItemUsed(Wire.id(player), tag, slot));
    }

    /** The key that swaps hands, with the pickaxe in the main hand. The host has cancelled the swap. */
    public void abilityKey(UUID player) {
        beforeActing(player);
        send(new Event.AbilityKey(Wire.id(player)));
    }

    /** What addons listen to, whenever that changes. */
    public void watching(Vigil vigil) {
        send(new Event.Watching(vigil));
    }

    public void menuClicked(UUID player, long menu, int slot) {
        beforeActing(player);
        send(new Event.MenuClicked(Wire.id(player), menu, (byte) slot));
    }

    public void menuClosed(UUID player, long menu) {
        send(new Event.MenuClosed(Wire.id(player), menu));
    }

    /** {@code farmed} is true of a mob that came from a spawner or a spawn egg. */
    public void killed(UUID killer, String mob, boolean farmed) {
        send(new Event.Killed(Wire.id(killer), mob, farmed));
    }

    /** Hosts number worlds from 0 upward. {@code top} is the highest y that can hold a block. */
    public void worldLoaded(int world, String name, int bottom, int top) {
        send(new Event.WorldLoaded(world, name, bottom, top));
    }

    public void worldUnloaded(int world) {
        send(new Event.WorldUnloaded(world));
    }

    public void blocksWritten(long ticket) {
        send(new Event.BlocksWritten(ticket));
    }

    public void tick() {
        drain.settle(null, core.tick());
        drain.catchUp(drain.host().lane());
    }

    /** Asked while the break can still be cancelled. The result may have {@link Hot#DENIED} and {@link Hot#NO_DROPS}. */
    public int mayBreak(@Nullable PlayerView miner, int world, int x, int y, int z, int block, int flags) {
        return drain.settle(miner, core.mayBreak(seatOf(miner), world, x, y, z, block, flags));
    }

    /** Told once the break's outcome is known, with {@link Hot#CANCELLED} if it did not happen. This call pays. */
    public void broke(@Nullable PlayerView miner, int world, int x, int y, int z, int block, int flags) {
        drain.settle(miner, core.broke(seatOf(miner), world, x, y, z, block, flags));
    }

    public boolean mayBuild(@Nullable PlayerView builder, int world, int x, int y, int z) {
        return !denied(drain.settle(builder, core.mayBuild(seatOf(builder), world, x, y, z)));
    }

    /**
     * Asked of a bound item, with what it has stored. A null user is a mob or a block, and {@code way} is like
     * {@link Hot#WIELD}. The result may have {@link Hot#DENIED} and {@link Hot#FALLS}.
     */
    public int mayUse(@Nullable UUID user, long[] bond, int way) {
        if (bond.length != DrawnBond.STORED_LENGTH) {
            return 0;
        }
        long high = user == null ? 0 : user.getMostSignificantBits();
        long low = user == null ? 0 : user.getLeastSignificantBits();
        return drain.settle(null, core.mayUse(high, low, bond[0], bond[1], (int) bond[2], way));
    }

    /** For an addon's item. Null if soulbind is off, or the owner is offline or not loaded. */
    public @Nullable DrawnBond bond(UUID owner, boolean survivesPrestige) {
        PlayerView view = roster.view(owner);
        return view != null && core.ask(new Query.Bond(Wire.id(owner), survivesPrestige)) instanceof Answer.Bond found
                ? new Sights(placeholders, view.avatar).bond(found.bond)
                : null;
    }

    /** The damage before armor, unless {@link #dodged} or {@link #spared}. {@code kind} is like {@link Hot#MELEE}. */
    public double hit(@Nullable PlayerView attacker, @Nullable PlayerView victim, int kind, double damage) {
        return core.hit(seatOf(attacker), seatOf(victim), kind, damage);
    }

    public static boolean dodged(double damage) {
        return damage == Hot.DODGED;
    }

    /** A blow between allies, which is cancelled as if it had not been struck. */
    public static boolean spared(double damage) {
        return damage == Hot.SPARED;
    }

    public static boolean denied(int result) {
        return (result & Hot.DENIED) != 0;
    }

    public static boolean dropsNothing(int result) {
        return (result & Hot.NO_DROPS) != 0;
    }

    public static boolean falls(int result) {
        return (result & Hot.FALLS) != 0;
    }

    /** The tick of a player who has a lane of their own. Folia has no event for a change of world. */
    private void tend(UUID player) {
        PlayerView view = roster.view(player);
        if (view != null) {
            drain.catchUp(view.lane);
            if (view.lane.isMine()) {
                if (!view.circumstances.areIn(view.avatar.world())) {
                    lookout.refresh(view);
                }
                pets.tick(view);
            }
            view.lane.runTasks();
        }
    }

    /** A click on an NPC or a pet runs a command, which needs what {@link #command} refreshes. */
    private void sendFresh(Event event) {
        if (event instanceof Event.PuppetUsed used) {
            beforeActing(Wire.uuid(used.player));
        } else if (event instanceof Event.PetClicked clicked) {
            beforeActing(Wire.uuid(clicked.player));
        }
        send(event);
    }

    private void beforeActing(@Nullable UUID player) {
        PlayerView view = player == null ? null : roster.view(player);
        if (view != null) {
            lookout.refreshWithBalance(view);
        }
    }

    private void send(Event event) {
        drain.settle(null, core.send(event));
    }

    private static Sender sender(@Nullable UUID player) {
        return player == null ? new Sender.Console() : new Sender.Player(Wire.id(player));
    }
}
