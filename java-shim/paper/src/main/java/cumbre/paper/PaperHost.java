package cumbre.paper;

import cumbre.api.Balances;
import cumbre.api.Cumbre;
import cumbre.api.paper.Addons;
import cumbre.api.paper.Soulbind;
import cumbre.common.Avatar;
import cumbre.common.Engine;
import cumbre.common.Host;
import cumbre.common.Lane;
import cumbre.common.OutsideEconomy;
import cumbre.common.Region;
import cumbre.common.Stage;
import cumbre.protocol.Declaration;
import cumbre.protocol.Effect;
import cumbre.protocol.Intent;
import cumbre.protocol.Severity;
import cumbre.protocol.Spot;
import java.util.Objects;
import java.util.UUID;
import java.util.logging.Level;
import java.util.stream.Stream;
import net.kyori.adventure.text.Component;
import org.bukkit.Server;
import org.bukkit.World;
import org.bukkit.event.Listener;
import org.bukkit.plugin.ServicePriority;
import org.bukkit.plugin.java.JavaPlugin;

/** One run of the engine on a server, from loading to disabling. */
final class PaperHost implements Host {
    private final JavaPlugin plugin;
    private final Engine engine;
    private final Schedule schedule;
    private final Console console;
    private final BlockNumbers blockNumbers;
    private final Fills fills;
    private final Worlds worlds;
    private final Permissions permissions;
    private final Commands commands;
    private final Menus menus;
    private final PlaceholderHook placeholders;
    private final Presence presence;
    private final Labels labels;
    private final Items items;
    private final Stage stage;
    private final Strikes strikes;
    private final PetFights petFights;
    private final VaultHook vault;
    private final EnabledAddons addons;
    private final Vetoes vetoes;

    PaperHost(JavaPlugin plugin, Engine engine, GameNames names) {
        Fork fork = Fork.of(plugin.getServer());
        this.plugin = plugin;
        this.engine = engine;
        schedule = Schedule.of(plugin);
        console = new Console(plugin.getServer());
        blockNumbers = new BlockNumbers(names);
        fills = new Fills(plugin, fork, schedule, names, engine::blocksWritten);
        worlds = new Worlds(engine, schedule, fills);
        permissions = new Permissions(plugin.getServer().getPluginManager());
        commands = new Commands(engine, console);
        labels = new Labels(plugin, fork, schedule, commands, engine::labelsTaken);
        menus = new Menus(plugin.getServer(), engine, new Icons(names));
        placeholders = new PlaceholderHook(plugin, engine.placeholders());
        items = new Items(plugin, engine, fork, names, schedule);
        var flourishes = new Flourishes(names);
        stage = new PaperStage(plugin, fork, schedule, worlds, names, flourishes);
        strikes = new Strikes(engine.pets(), engine.petCombat(), names, flourishes);
        petFights = new PetFights(engine, fork, schedule, worlds, strikes);
        vault = new VaultHook(plugin, engine.money());
        addons = new EnabledAddons(plugin, engine, worlds);
        vetoes = new Vetoes(plugin.getServer(), engine, worlds, names);
        var bossBars = new BossBars(plugin.getServer());
        var bodies = new Bodies(plugin);
        Chat chat = fork.chat();
        presence = new Presence(
                engine,
                player -> new PaperAvatar(
                        player,
                        new Grip(items.tags, items.bonds),
                        fork,
                        chat,
                        worlds,
                        names,
                        bodies,
                        menus,
                        items,
                        bossBars,
                        flourishes,
                        placeholders));
    }

    /** What cannot wait until the plugin is enabled: shops look for an economy as they enable. */
    void load() {
        vault.declare(engine.firstEconomy());
    }

    void open() {
        Server server = plugin.getServer();
        var serverLoad = new ServerLoad(this::serverLoaded);
        var petRestraints = new PetRestraints(plugin, schedule, engine.pets());
        engine.attach(this);
        Stream<Listener> listeners = Stream.of(
                worlds,
                presence,
                serverLoad,
                menus,
                placeholders,
                addons,
                new Breaks(engine, worlds, blockNumbers, items.gear),
                new Building(engine, worlds),
                new Hits(engine),
                new Kills(plugin, engine),
                new BossFights(engine),
                new Restraints(schedule, engine.puppets()),
                new PuppetClicks(engine.puppets()),
                strikes,
                petFights,
                petRestraints,
                new PetClicks(engine.pets(), items));
        Stream.of(listeners, items.listeners(), schedule.arrivals(petRestraints::isHiddenFrom).stream())
                .flatMap(some -> some)
                .forEach(listener -> server.getPluginManager().registerEvents(listener, plugin));
        Objects.requireNonNull(plugin.getCommand(Commands.ROOT)).setExecutor(commands);
        provide(Cumbre.class, engine.api());
        provide(Balances.class, engine.addonBalances());
        provide(Addons.class, addons);
        provide(Soulbind.class, new AddonSoulbind(engine, items.bonds));
        placeholders.offer();
        server.getWorlds().forEach(worlds::add);
        server.getOnlinePlayers().forEach(player -> schedule.touch(player, () -> presence.admit(player)));
        // A plugin that is enabled on a running server gets no ServerLoadEvent.
        lane().submit(serverLoad::reach);
        schedule.start(this::tick);
    }

    /** Saving comes first, and a step that fails stops no other. */
    void close() {
        attempt(engine::close);
        presence.removeAll().forEach(avatar -> attempt(avatar::release));
        attempt(vault::withdraw);
        attempt(placeholders::withdraw);
        attempt(labels::withdraw);
        attempt(permissions::withdraw);
    }

    private <T> void provide(Class<T> service, T provider) {
        plugin.getServer().getServicesManager().register(service, provider, plugin, ServicePriority.Normal);
    }

    private void attempt(Runnable step) {
        try {
            step.run();
        } catch (RuntimeException failure) {
            plugin.getLogger().log(Level.SEVERE, "A step of shutting down failed", failure);
        }
    }

    private void serverLoaded() {
        var running = Stream.of(PlaceholderHook.PLACEHOLDER_API, VaultHook.VAULT)
                .filter(plugin.getServer().getPluginManager()::isPluginEnabled);
        labels.serverLoaded();
        engine.hooked(running.toList(), vault.otherEconomyName());
    }

    private void tick() {
        vetoes.tick();
        fills.beginTick();
        engine.tick();
        engine.sweep();
        fills.tick();
    }

    @Override
    public boolean mayApplyEffects() {
        return schedule.isGameThread();
    }

    @Override
    public Lane lane() {
        return schedule.lane();
    }

    @Override
    public Lane laneOf(Avatar player, Runnable tick) {
        return schedule.laneOf(((PaperAvatar) player).player(), tick);
    }

    @Override
    public Region regionAt(Spot place) {
        World world = worlds.find(place.world);
        return world == null ? lane() : schedule.regionAt(world, Places.chunk(place.x), Places.chunk(place.z));
    }

    @Override
    public void declare(Declaration declaration) {
        blockNumbers.declare(declaration.blocks);
        permissions.declare(declaration.permissions);
        vault.declare(declaration.economy);
        labels.declare(declaration.labels);
    }

    @Override
    public void fill(Effect.Blocks blocks) {
        World world = worlds.find(blocks.world);
        if (world != null) {
            fills.add(blocks, world, player -> worlds.teleport(player, blocks.refuge));
        }
    }

    @Override
    public void clear(Effect.Clear clear) {
        World world = worlds.find(clear.world);
        if (world != null) {
            fills.add(clear, world);
        }
    }

    @Override
    public Stage stage() {
        return stage;
    }

    @Override
    public void runCommand(String command) {
        console.run(command);
    }

    @Override
    public OutsideEconomy economy() {
        return vault.isInstalled() ? new OtherEconomy(plugin) : Host.super.economy();
    }

    @Override
    public boolean allows(UUID player, Intent intent) {
        return vetoes.allows(player, intent);
    }

    @Override
    public void enchantFired(Effect.EnchantFired firing) {
        addons.fire(firing);
    }

    @Override
    public void tellConsole(Component line) {
        console.tell(line);
    }

    @Override
    public void log(Severity severity, String text) {
        Level level = switch (severity) {
            case Severity.Info info -> Level.INFO;
            case Severity.Warning warning -> Level.WARNING;
            case Severity.Error error -> Level.SEVERE;
        };
        plugin.getLogger().log(level, text);
    }
}
