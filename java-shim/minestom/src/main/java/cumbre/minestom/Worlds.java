package cumbre.minestom;

import cumbre.common.BlockQueue;
import cumbre.common.Engine;
import cumbre.common.Wire;
import cumbre.protocol.Effect;
import cumbre.protocol.Spot;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.entity.Player;
import net.minestom.server.event.instance.InstanceUnregisterEvent;
import net.minestom.server.instance.Instance;
import org.jspecify.annotations.Nullable;

/** Numbers the server's instances for the engine, and writes its blocks into them. */
final class Worlds {
    /** An unloaded world leaves a gap, so that no number is used twice. */
    private final List<@Nullable Instance> byNumber = new ArrayList<>();

    private final BlockWrites writes = new BlockWrites();
    private final Engine engine;
    private final BlockQueue blocks;

    Worlds(Engine engine) {
        this.engine = engine;
        this.blocks = new BlockQueue(System::nanoTime, engine::blocksWritten);
    }

    static Pos positionOf(Spot spot) {
        return new Pos(Wire.number(spot.x), Wire.number(spot.y), Wire.number(spot.z));
    }

    void listen(Listeners events) {
        events.addListener(InstanceUnregisterEvent.class, event -> remove(event.getInstance()));
    }

    void add(String name, Instance instance) {
        byNumber.add(instance);
        var dimension = instance.getCachedDimensionType();
        engine.worldLoaded(numberOf(instance), name, dimension.minY(), dimension.maxY() - 1);
    }

    /** Negative for an instance that was never added, which so has no mines. */
    int numberOf(Instance instance) {
        return byNumber.indexOf(instance);
    }

    @Nullable
    Instance instance(int world) {
        return world < 0 ? null : byNumber.get(world);
    }

    void fill(Effect.Blocks change) {
        Instance instance = instance(change.world);
        if (instance != null) {
            Consumer<Player> rescue = player -> teleport(player, change.refuge);
            blocks.add(change, new InstanceSite(instance, change.area, change.palette, rescue, writes));
        }
    }

    void clear(Effect.Clear change) {
        Instance instance = instance(change.world);
        if (instance != null) {
            blocks.add(change, new InstanceSite(instance, change.area, BlockQueue.AIR, _ -> {}, writes));
        }
    }

    void teleport(Player player, Spot to) {
        Instance instance = instance(to.world);
        if (instance == null) {
            return;
        }
        Pos place = player.getPosition().withCoord(positionOf(to));
        var _ = instance.equals(player.getInstance()) ? player.teleport(place) : player.setInstance(instance, place);
    }

    void beginTick() {
        blocks.beginTick();
    }

    void tick() {
        blocks.tick();
        writes.publish();
    }

    private void remove(Instance instance) {
        int world = numberOf(instance);
        if (world >= 0) {
            byNumber.set(world, null);
            blocks.forget(world);
            engine.worldUnloaded(world);
        }
    }
}
