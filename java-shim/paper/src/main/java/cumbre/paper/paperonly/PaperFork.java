package cumbre.paper.paperonly;

import cumbre.paper.Chat;
import cumbre.paper.Fork;
import cumbre.paper.Schedule;
import cumbre.paper.SpigotChat;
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
import org.bukkit.entity.Entity;
import org.bukkit.entity.Player;
import org.bukkit.event.Listener;
import org.bukkit.inventory.ItemStack;
import org.bukkit.inventory.meta.ItemMeta;
import org.bukkit.persistence.PersistentDataType;
import org.jspecify.annotations.Nullable;

public record PaperFork(Server server) implements Fork {
    @Override
    public CommandMap commandMap() {
        return server.getCommandMap();
    }

    @Override
    public Map<String, Command> knownCommands() {
        return commandMap().getKnownCommands();
    }

    @Override
    public void publishCommands(Schedule schedule) {
        server.getOnlinePlayers().forEach(player -> schedule.touch(player, player::updateCommands));
    }

    @Override
    public Chat chat() {
        return PaperChat.of(new SpigotChat());
    }

    @Override
    public CompletableFuture<?> preloadChunk(World world, int x, int z) {
        return world.getChunkAtAsync(x, z);
    }

    @Override
    public <P, C> @Nullable C stored(ItemStack stack, NamespacedKey key, PersistentDataType<P, C> type) {
        return stack.getPersistentDataContainer().get(key, type);
    }

    /** The plugin's Adventure is not the server's, so the server makes the new line's component, and none is looked into. */
    @Override
    public void replaceLoreLine(ItemMeta meta, int old, String line) {
        var lore = new ArrayList<>(Objects.requireNonNullElse(meta.lore(), List.of()));
        if (old >= 0) {
            lore.remove(old);
        }
        meta.setLore(List.of(line));
        lore.addAll(Objects.requireNonNull(meta.lore()));
        meta.lore(lore);
    }

    @Override
    public BlockState liveState(Block block) {
        return block.getState(false);
    }

    @Override
    public Optional<Listener> armorChanges(Consumer<Player> notice) {
        return Optional.of(new ArmorChanges(notice));
    }

    @Override
    public Listener composters(Predicate<ItemStack> isKept) {
        return new Composting(isKept);
    }

    @Override
    public double x(Entity entity) {
        return entity.getX();
    }

    @Override
    public double y(Entity entity) {
        return entity.getY();
    }

    @Override
    public double z(Entity entity) {
        return entity.getZ();
    }

    @Override
    public float yaw(Entity entity) {
        return entity.getYaw();
    }

    @Override
    public float pitch(Entity entity) {
        return entity.getPitch();
    }
}
