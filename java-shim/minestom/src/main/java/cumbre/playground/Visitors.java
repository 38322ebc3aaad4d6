package cumbre.playground;

import cumbre.minestom.MinestomCumbre;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import net.kyori.adventure.text.Component;
import net.kyori.adventure.text.format.NamedTextColor;
import net.minestom.server.MinecraftServer;
import net.minestom.server.entity.Player;
import net.minestom.server.event.Event;
import net.minestom.server.event.EventNode;
import net.minestom.server.event.player.AsyncPlayerConfigurationEvent;
import net.minestom.server.event.player.AsyncPlayerPreLoginEvent;
import net.minestom.server.event.player.PlayerDisconnectEvent;
import net.minestom.server.event.player.PlayerSpawnEvent;
import net.minestom.server.instance.Instance;
import net.minestom.server.item.ItemStack;
import net.minestom.server.item.Material;
import net.minestom.server.network.player.GameProfile;

/** Lets players in with a starter kit, and keeps their items and wounds for them until the server stops. */
final class Visitors {
    private static final List<Material> KIT =
            List.of(Material.IRON_PICKAXE, Material.IRON_SWORD, Material.IRON_CHESTPLATE);

    private static final Component WELCOME = Component.text(
            "Welcome to the playground. The guild and the mine are ahead of you, mobs behind you, and a boss far to"
                    + " your right. /cumbre opens the menu.",
            NamedTextColor.YELLOW);

    /** More than anyone has, so that it is cut to a full bar. */
    private static final float UNHURT = Float.MAX_VALUE;

    private final Map<UUID, Belongings> away = new HashMap<>();
    private final Instance world;
    private final Operators operators;

    private record Belongings(List<ItemStack> items, float health) {}

    Visitors(Instance world, Operators operators) {
        this.world = world;
        this.operators = operators;
    }

    void listen(EventNode<Event> events) {
        events.addListener(AsyncPlayerPreLoginEvent.class, Visitors::identify);
        events.addListener(AsyncPlayerConfigurationEvent.class, event -> {
            event.setSpawningInstance(world);
            event.getPlayer().setRespawnPoint(Meadow.SPAWN);
            operators.applyTo(event.getPlayer());
        });
        events.addListener(PlayerSpawnEvent.class, event -> arrive(event.getPlayer()));
        events.addListener(PlayerDisconnectEvent.class, event -> leave(event.getPlayer()));
    }

    /** Minestom takes the client's word for its UUID. Vanilla, when offline, derives it from the name. */
    private static void identify(AsyncPlayerPreLoginEvent event) {
        String name = event.getGameProfile().name();
        UUID id = UUID.nameUUIDFromBytes(("OfflinePlayer:" + name).getBytes(StandardCharsets.UTF_8));
        event.setGameProfile(new GameProfile(id, name));
        Player earlier = MinecraftServer.getConnectionManager().getOnlinePlayerByUuid(id);
        if (earlier != null) {
            earlier.kick("You logged in from another location.");
        }
    }

    private synchronized void arrive(Player player) {
        Belongings kept = away.remove(player.getUuid());
        if (kept == null) {
            KIT.forEach(item -> player.getInventory().addItemStack(ItemStack.of(item)));
            player.sendMessage(WELCOME);
        } else {
            player.getInventory().copyContents(kept.items().toArray(ItemStack[]::new));
        }
        player.setTag(MinestomCumbre.SAVED_HEALTH, kept == null ? UNHURT : kept.health());
        Playground.LOG.info("{} joined", player.getUsername());
    }

    private synchronized void leave(Player player) {
        if (player.getInstance() != null) {
            var items = List.of(player.getInventory().getItemStacks());
            away.put(player.getUuid(), new Belongings(items, player.isDead() ? UNHURT : player.getHealth()));
            Playground.LOG.info("{} left", player.getUsername());
        }
    }
}
