package cumbre.paper;

import java.util.HashMap;
import java.util.Map;
import org.bukkit.World;
import org.bukkit.plugin.Plugin;

/** The server keeps one ticket for a plugin in a chunk, however many changes are being written there. */
final class ChunkTickets {
    private final Plugin plugin;
    private final Map<Column, Integer> holders = new HashMap<>();

    record Column(World world, int x, int z) {}

    ChunkTickets(Plugin plugin) {
        this.plugin = plugin;
    }

    synchronized void take(Column column) {
        if (holders.merge(column, 1, Integer::sum) == 1) {
            column.world().addPluginChunkTicket(column.x(), column.z(), plugin);
        }
    }

    synchronized void giveBack(Column column) {
        if (holders.computeIfPresent(column, (held, count) -> count == 1 ? null : count - 1) == null) {
            column.world().removePluginChunkTicket(column.x(), column.z(), plugin);
        }
    }

    synchronized void forget(World world) {
        holders.keySet().removeIf(column -> column.world().equals(world));
    }
}
