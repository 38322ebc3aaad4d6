package cumbre.papercheck;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.bukkit.Bukkit;
import org.bukkit.Chunk;
import org.bukkit.Difficulty;
import org.bukkit.Location;
import org.bukkit.Particle;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Item;
import org.bukkit.entity.LivingEntity;
import org.bukkit.event.entity.CreatureSpawnEvent;
import org.bukkit.inventory.ItemStack;
import org.bukkit.plugin.Plugin;
import org.mockbukkit.mockbukkit.ServerMock;
import org.mockbukkit.mockbukkit.entity.EntityMock;
import org.mockbukkit.mockbukkit.world.WorldMock;

/** A world that records chunk tickets and loads chunks in the background, neither of which MockBukkit does. */
final class ChunkedWorld extends WorldMock {
    private final Set<Column> held = new HashSet<>();
    private final List<Column> everHeld = new ArrayList<>();
    private final List<String> shows = new ArrayList<>();
    private CompletableFuture<Void> disk = CompletableFuture.completedFuture(null);

    record Column(int x, int z) {}

    ChunkedWorld(String name) {
        setName(name);
        setDifficulty(Difficulty.NORMAL);
    }

    /** No chunk loads until the result is completed. */
    CompletableFuture<Void> stallChunks() {
        disk = new CompletableFuture<>();
        return disk;
    }

    Set<Column> held() {
        return Set.copyOf(held);
    }

    List<Column> everHeld() {
        return List.copyOf(everHeld);
    }

    /** The sounds that were played, and the particles with their counts. */
    List<String> shows() {
        return List.copyOf(shows);
    }

    void forgetShows() {
        shows.clear();
    }

    <T extends Entity> List<T> present(Class<T> kind) {
        return getEntitiesByClass(kind).stream().filter(Entity::isValid).toList();
    }

    /** Removes what lies on the ground, and returns it. */
    List<ItemStack> sweepUp() {
        List<Item> lying = present(Item.class);
        lying.forEach(Item::remove);
        return lying.stream().map(Item::getItemStack).toList();
    }

    /** An entity that is not persistent ends with its chunk. */
    void unload(Chunk chunk) {
        getEntities().stream()
                .filter(entity -> !entity.isPersistent()
                        && entity.getLocation().getChunk().equals(chunk))
                .forEach(Entity::remove);
        unloadChunk(chunk);
    }

    @Override
    public <T extends Entity> T spawn(
            Location at, Class<T> kind, boolean randomized, Consumer<? super T> beforeAdding) {
        var server = (ServerMock) Bukkit.getServer();
        EntityMock entity = Understudies.create(server, kind);
        entity.setLocation(at);
        beforeAdding.accept(kind.cast(entity));
        server.registerEntity(entity);
        if (entity instanceof LivingEntity mob
                && !new CreatureSpawnEvent(mob, CreatureSpawnEvent.SpawnReason.CUSTOM).callEvent()) {
            entity.remove();
        }
        return kind.cast(entity);
    }

    @Override
    public void spawnParticle(Particle particle, Location at, int count, double x, double y, double z, double speed) {
        shows.add(count + " " + particle);
    }

    @Override
    public void playSound(Location at, String sound, float volume, float pitch) {
        shows.add(sound);
    }

    @Override
    public CompletableFuture<Chunk> getChunkAtAsync(int x, int z) {
        return disk.thenApply(read -> getChunkAt(x, z));
    }

    @Override
    public boolean addPluginChunkTicket(int x, int z, Plugin plugin) {
        everHeld.add(new Column(x, z));
        return held.add(new Column(x, z));
    }

    @Override
    public boolean removePluginChunkTicket(int x, int z, Plugin plugin) {
        return held.remove(new Column(x, z));
    }
}
