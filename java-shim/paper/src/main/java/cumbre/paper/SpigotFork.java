package cumbre.paper;

import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.bukkit.NamespacedKey;
import org.bukkit.Server;
import org.bukkit.World;
import org.bukkit.block.Block;
import org.bukkit.block.BlockState;
import org.bukkit.command.Command;
import org.bukkit.command.CommandMap;
import org.bukkit.command.SimpleCommandMap;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Player;
import org.bukkit.event.Listener;
import org.bukkit.inventory.ItemStack;
import org.bukkit.inventory.meta.ItemMeta;
import org.bukkit.persistence.PersistentDataType;
import org.jspecify.annotations.Nullable;

/** The plugin's only use of a server's internals. */
record SpigotFork(Server server) implements Fork {
    @Override
    public CommandMap commandMap() {
        return (CommandMap) callServer("getCommandMap");
    }

    @Override
    @SuppressWarnings("unchecked")
    public Map<String, Command> knownCommands() {
        try {
            Field known = SimpleCommandMap.class.getDeclaredField("knownCommands");
            known.setAccessible(true);
            return (Map<String, Command>) known.get(commandMap());
        } catch (ReflectiveOperationException missing) {
            throw new IllegalStateException("This server's command map has no knownCommands", missing);
        }
    }

    @Override
    public void publishCommands(Schedule schedule) {
        callServer("syncCommands");
    }

    @Override
    public Chat chat() {
        return new SpigotChat();
    }

    @Override
    public CompletableFuture<?> preloadChunk(World world, int x, int z) {
        return CompletableFuture.completedFuture(world);
    }

    @Override
    public <P, C> @Nullable C stored(ItemStack stack, NamespacedKey key, PersistentDataType<P, C> type) {
        ItemMeta meta = stack.hasItemMeta() ? stack.getItemMeta() : null;
        return meta == null ? null : meta.getPersistentDataContainer().get(key, type);
    }

    @Override
    public void replaceLoreLine(ItemMeta meta, int old, String line) {
        var lore = new ArrayList<String>(Objects.requireNonNullElse(meta.getLore(), List.of()));
        if (old >= 0) {
            lore.remove(old);
        }
        lore.add(line);
        meta.setLore(lore);
    }

    @Override
    public BlockState liveState(Block block) {
        return block.getState();
    }

    @Override
    public Optional<Listener> armorChanges(Consumer<Player> notice) {
        return Optional.empty();
    }

    @Override
    public Listener composters(Predicate<ItemStack> isKept) {
        return new ComposterFeeds(isKept);
    }

    @Override
    public double x(Entity entity) {
        return entity.getLocation().getX();
    }

    @Override
    public double y(Entity entity) {
        return entity.getLocation().getY();
    }

    @Override
    public double z(Entity entity) {
        return entity.getLocation().getZ();
    }

    @Override
    public float yaw(Entity entity) {
        return entity.getLocation().getYaw();
    }

    @Override
    public float pitch(Entity entity) {
        return entity.getLocation().getPitch();
    }

    private Object callServer(String method) {
        try {
            return server.getClass().getMethod(method).invoke(server);
        } catch (ReflectiveOperationException failure) {
            throw new IllegalStateException("Could not call this server's " + method, failure);
        }
    }
}
