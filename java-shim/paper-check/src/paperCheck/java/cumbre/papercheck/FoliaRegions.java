package cumbre.papercheck;

import com.google.common.reflect.Reflection;
import io.papermc.paper.threadedregions.scheduler.EntityScheduler;
import io.papermc.paper.threadedregions.scheduler.GlobalRegionScheduler;
import io.papermc.paper.threadedregions.scheduler.RegionScheduler;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.bukkit.Location;
import org.bukkit.World;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Player;

/** Folia's regions and schedulers, played in turns on one thread. A region is a square of 1,024 blocks. */
final class FoliaRegions {
    private static final int CHUNKS_ACROSS = 64;

    private final List<Task> tasks = new ArrayList<>();
    private final Set<Entity> inTransit = new HashSet<>();

    /** Null on a thread that is not the game's. */
    private final ThreadLocal<Owner> current = new ThreadLocal<>();

    sealed interface Owner {}

    enum Placeless implements Owner {
        STARTUP,
        GLOBAL,
        SHUTDOWN
    }

    record Square(World world, int x, int z) implements Owner {}

    /** {@code owner} gives null while the task has to wait. */
    private record Task(Object subject, Supplier<Owner> owner, boolean repeats, Runnable work) {}

    static Square at(World world, int chunkX, int chunkZ) {
        return new Square(
                world,
                Math.floorDiv(chunkX + CHUNKS_ACROSS / 2, CHUNKS_ACROSS),
                Math.floorDiv(chunkZ + CHUNKS_ACROSS / 2, CHUNKS_ACROSS));
    }

    static Square at(Location place) {
        return at(place.getWorld(), place.getBlockX() >> 4, place.getBlockZ() >> 4);
    }

    Owner current() {
        return current.get();
    }

    boolean owns(Square square) {
        return current() == Placeless.SHUTDOWN || square.equals(current());
    }

    boolean owns(Entity entity) {
        return !inTransit.contains(entity) && owns(at(entity.getLocation()));
    }

    void as(Owner owner, Runnable work) {
        Owner before = current();
        current.set(owner);
        try {
            work.run();
        } finally {
            current.set(before);
        }
    }

    void tick() {
        for (Task task : List.copyOf(tasks)) {
            Owner owner = tasks.contains(task) ? task.owner().get() : null;
            if (owner != null) {
                if (!task.repeats()) {
                    tasks.remove(task);
                }
                as(owner, task.work());
            }
        }
    }

    /** Drops the tasks of a player who has left. */
    void retire(Entity entity) {
        tasks.removeIf(task -> task.subject().equals(entity));
    }

    void retireAll() {
        tasks.clear();
    }

    /** Between regions it takes a tick, in which nobody owns the entity. */
    CompletableFuture<Boolean> teleport(Entity entity, Location to) {
        if (owns(at(to))) {
            return CompletableFuture.completedFuture(entity.teleport(to));
        }
        var arrival = new CompletableFuture<Boolean>();
        inTransit.add(entity);
        tasks.add(new Task(to, () -> at(to), false, () -> {
            inTransit.remove(entity);
            arrival.complete(entity.teleport(to));
        }));
        return arrival;
    }

    GlobalRegionScheduler globalScheduler() {
        return Reflection.newProxy(GlobalRegionScheduler.class, (proxy, method, arguments) -> {
            add(Placeless.GLOBAL, () -> Placeless.GLOBAL, method.getName(), arguments[1]);
            return null;
        });
    }

    RegionScheduler regionScheduler() {
        return Reflection.newProxy(RegionScheduler.class, (proxy, method, arguments) -> {
            Square square = at((World) arguments[1], (int) arguments[2], (int) arguments[3]);
            add(square, () -> square, method.getName(), arguments[4]);
            return null;
        });
    }

    /** Folia does not tick a player who is on the death screen. */
    EntityScheduler schedulerOf(Entity entity) {
        Supplier<Owner> owner = () -> {
            boolean ticks = entity instanceof Player player ? player.isOnline() && !player.isDead() : entity.isValid();
            return ticks && !inTransit.contains(entity) ? at(entity.getLocation()) : null;
        };
        return Reflection.newProxy(EntityScheduler.class, (proxy, method, arguments) -> {
            add(entity, owner, method.getName(), arguments[1]);
            return method.getReturnType() == boolean.class ? true : null;
        });
    }

    private void add(Object subject, Supplier<Owner> owner, String method, Object work) {
        tasks.add(
                switch (method) {
                    case "execute" -> new Task(subject, owner, false, ((Runnable) work)::run);
                    case "runAtFixedRate" -> new Task(subject, owner, true, () -> ((Consumer<?>) work).accept(null));
                    default -> throw new AssertionError("The simulated schedulers lack " + method);
                });
    }
}
