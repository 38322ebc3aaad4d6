package cumbre.playground;

import java.util.Set;
import java.util.concurrent.ConcurrentSkipListSet;
import net.minestom.server.MinecraftServer;
import net.minestom.server.command.CommandSender;
import net.minestom.server.entity.Player;

/** Who is staff, by name, until the server stops. */
final class Operators {
    private static final int LEVEL = 4;

    private final Set<String> names = new ConcurrentSkipListSet<>(String.CASE_INSENSITIVE_ORDER);

    static boolean isStaff(CommandSender sender) {
        return !(sender instanceof Player player) || player.getPermissionLevel() == LEVEL;
    }

    void set(String name, boolean staff) {
        if (staff) {
            names.add(name);
        } else {
            names.remove(name);
        }
        Player online = MinecraftServer.getConnectionManager().getOnlinePlayerByUsername(name);
        if (online != null) {
            applyTo(online);
            online.refreshCommands();
        }
    }

    void applyTo(Player player) {
        player.setPermissionLevel(names.contains(player.getUsername()) ? LEVEL : 0);
    }
}
