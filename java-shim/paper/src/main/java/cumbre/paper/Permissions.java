package cumbre.paper;

import cumbre.protocol.Holders;
import cumbre.protocol.Permission;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.bukkit.permissions.PermissionDefault;
import org.bukkit.plugin.PluginManager;

/** Registers who has each declared permission by default. One that the owner or another plugin defined stays theirs. */
final class Permissions {
    private final PluginManager plugins;
    private final Map<Permission, org.bukkit.permissions.Permission> registered = new HashMap<>();

    Permissions(PluginManager plugins) {
        this.plugins = plugins;
    }

    /** Each change makes the server work out every player's permissions again, so only differences are made. */
    void declare(List<Permission> declared) {
        for (Permission before : List.copyOf(registered.keySet())) {
            if (!declared.contains(before)) {
                unregister(before);
            }
        }
        for (Permission permission : declared) {
            switch (permission.holders) {
                case Holders.Everyone everyone -> register(permission, PermissionDefault.TRUE);
                case Holders.Operators operators -> register(permission, PermissionDefault.OP);
                case Holders.Nobody nobody -> register(permission, PermissionDefault.FALSE);
                case Holders.Unregistered unregistered -> {}
            }
        }
    }

    void withdraw() {
        declare(List.of());
    }

    private void register(Permission permission, PermissionDefault holders) {
        if (plugins.getPermission(permission.node) == null) {
            var added = new org.bukkit.permissions.Permission(permission.node, holders);
            plugins.addPermission(added);
            registered.put(permission, added);
        }
    }

    private void unregister(Permission permission) {
        var added = Objects.requireNonNull(registered.remove(permission));
        // Removal alone leaves it among the server's defaults.
        added.setDefault(PermissionDefault.FALSE);
        plugins.removePermission(added);
    }
}
