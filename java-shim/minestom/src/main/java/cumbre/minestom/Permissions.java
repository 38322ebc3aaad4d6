package cumbre.minestom;

import cumbre.protocol.Holders;
import cumbre.protocol.Permission;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import net.minestom.server.entity.Player;

/** Minestom has permission levels and no nodes, so each node is held by those whom the engine names as its default. */
final class Permissions {
    private static final int OPERATOR_LEVEL = 2;

    private volatile Map<String, Holders> holders = Map.of();

    void declare(List<Permission> permissions) {
        holders = permissions.stream()
                .collect(Collectors.toMap(each -> each.node, each -> each.holders, (first, _) -> first));
    }

    boolean has(Player player, String node) {
        return switch (holders.get(node)) {
            case Holders.Everyone _ -> true;
            case Holders.Operators _ -> player.getPermissionLevel() >= OPERATOR_LEVEL;
            case Holders.Nobody _, Holders.Unregistered _ -> false;
            case null -> false;
        };
    }
}
