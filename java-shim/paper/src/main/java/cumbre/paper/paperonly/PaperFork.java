package cumbre.paper.paperonly;

import cumbre.paper.Fork;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.bukkit.NamespacedKey;
import org.bukkit.Server;
import org.bukkit.World;
import org.bukkit.command.Command;
import org.bukkit.command.CommandMap;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Player;
import org.bukkit.inventory.ItemStack;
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
    public void publishCommands() {
        server.getOnlinePlayers().forEach(Player::updateCommands);
    }

    @Override
    public CompletableFuture<?> preloadChunk(World world, int x, int z) {
        return world.getChunkAtAsync(x, z);
    }

    @Override
    public <P, C> @Nullable C stored(ItemStack stack, NamespacedKey key, PersistentDataType<P, C> type) {
        return stack.getPersistentDataContainer().get(key, type);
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
}
