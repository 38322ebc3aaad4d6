package cumbre.minestom;

import cumbre.common.CannotStartException;
import cumbre.common.Engine;
import cumbre.common.Placeholders;
import java.nio.file.Path;
import java.util.List;
import net.minestom.server.MinecraftServer;
import net.minestom.server.event.EventNode;
import net.minestom.server.instance.Instance;
import net.minestom.server.tag.Tag;
import net.minestom.server.timer.Task;
import net.minestom.server.timer.TaskSchedule;

/**
 * Cumbre, running on a Minestom server. It counts on Minestom's default of one dispatcher thread, which takes turns
 * with the tick thread.
 */
public final class MinestomCumbre implements AutoCloseable {
    /** Event nodes that cancel come before this priority. Those that act on Cumbre's verdict, like armor, come after. */
    public static final int PRIORITY = 100;

    /** Set on a player before they spawn. It is applied along with their extra health, which it may need. */
    public static final Tag<Float> SAVED_HEALTH = Tag.Float("cumbre_saved_health");

    private final Engine engine;
    private final Worlds worlds;
    private final Commands commands;
    private final Arrivals arrivals;
    private final Meter meter;
    private final Listeners listeners;
    private final Listeners outcomes;
    private final Task ticking;

    private MinestomCumbre(Engine engine, Meter meter) {
        this.engine = engine;
        this.meter = meter;
        listeners = new Listeners(EventNode.all("cumbre").setPriority(PRIORITY), meter);
        outcomes = new Listeners(EventNode.all("cumbre-outcomes").setPriority(Integer.MAX_VALUE), meter);
        worlds = new Worlds(engine);
        var permissions = new Permissions();
        commands = new Commands(engine, permissions, meter);
        var menus = new Menus(engine);
        var soulbind = new Soulbind(engine);
        var mining = new Mining(engine, worlds, soulbind);
        arrivals = new Arrivals(engine, player -> new MinestomAvatar(player, worlds, permissions, menus, soulbind));

        worlds.listen(listeners);
        arrivals.listen(listeners);
        menus.listen(listeners);
        new Equipping(soulbind).listen(listeners);
        // Before whatever a bound item would do.
        new BoundUses(soulbind).listen(listeners);
        // Before mining, which has no say over a placement that is really the use of an item.
        new TaggedItems(engine).listen(listeners);
        new ArmorChanges(engine.armor()).listen(listeners);
        mining.listen(listeners);
        new Combat(engine).listen(listeners);
        new PuppetClicks(engine.puppets()).listen(listeners);
        new PetClicks(engine.pets(), soulbind).listen(listeners);
        new PetFights(engine.pets(), engine.petCombat(), engine.puppets(), worlds).listen(listeners, outcomes);
        new Kills(engine).listen(outcomes);
        MinecraftServer.getGlobalEventHandler().addChild(listeners.node()).addChild(outcomes.node());
        MinecraftServer.getConnectionManager().setPlayerProvider(ScaledPlayer::new);

        engine.attach(new MinestomHost(permissions, commands, mining, worlds));
        engine.hooked(List.of(), null);
        ticking = MinecraftServer.getSchedulerManager()
                .scheduleTask(this::tick, TaskSchedule.nextTick(), TaskSchedule.nextTick());
    }

    /** Comes after {@link MinecraftServer#init}, and before any player connects. */
    public static MinestomCumbre start(Path folder, Meter meter) throws CannotStartException {
        return new MinestomCumbre(Engine.start(folder, GameNames.vocabulary(MinecraftServer.process())), meter);
    }

    /** Minestom's instances have no names, and the config files need one. */
    public void addWorld(String name, Instance instance) {
        worlds.add(name, instance);
    }

    public Placeholders placeholders() {
        return engine.placeholders();
    }

    @Override
    public void close() {
        ticking.cancel();
        MinecraftServer.getGlobalEventHandler().removeChild(listeners.node()).removeChild(outcomes.node());
        engine.close();
        commands.unregister();
        arrivals.releaseEveryone();
    }

    private void tick() {
        worlds.beginTick();
        meter.run("tick", engine::tick);
        meter.run("sweep", engine::sweep);
        meter.run("blocks", worlds::tick);
    }
}
