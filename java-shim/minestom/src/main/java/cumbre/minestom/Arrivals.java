package cumbre.minestom;

import cumbre.common.Engine;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import net.minestom.server.entity.Player;
import net.minestom.server.event.player.AsyncPlayerPreLoginEvent;
import net.minestom.server.event.player.PlayerDisconnectEvent;
import net.minestom.server.event.player.PlayerSettingsChangeEvent;
import net.minestom.server.event.player.PlayerSpawnEvent;

/** Tells the engine who comes and goes, and whose world or language has changed. */
final class Arrivals {
    private final Map<UUID, MinestomAvatar> online = new ConcurrentHashMap<>();
    private final Engine engine;
    private final Function<Player, MinestomAvatar> avatars;

    Arrivals(Engine engine, Function<Player, MinestomAvatar> avatars) {
        this.engine = engine;
        this.avatars = avatars;
    }

    void listen(Listeners events) {
        events.addListener(
                AsyncPlayerPreLoginEvent.class,
                event -> engine.login(
                        event.getGameProfile().uuid(), event.getGameProfile().name()));
        events.addListener(PlayerSpawnEvent.class, event -> spawn(event.getPlayer()));
        events.addListener(
                PlayerSettingsChangeEvent.class,
                event -> engine.refresh(event.getPlayer().getUuid()));
        events.addListener(PlayerDisconnectEvent.class, event -> leave(event.getPlayer()));
    }

    /** Takes back from everyone what Cumbre gave their bodies and screens. */
    void releaseEveryone() {
        for (MinestomAvatar avatar : online.values()) {
            avatar.closeMenu();
            avatar.hideBossBar();
            avatar.reshape(0, 1, false);
        }
        online.clear();
    }

    private void spawn(Player player) {
        if (hasJoined(player)) {
            engine.refresh(player.getUuid());
            return;
        }
        // Minestom lets one account connect twice. The later connection takes over the profile.
        engine.quit(player.getUuid());
        MinestomAvatar avatar = avatars.apply(player);
        online.put(player.getUuid(), avatar);
        engine.join(avatar);
    }

    private void leave(Player player) {
        if (hasJoined(player)) {
            online.remove(player.getUuid());
            engine.quit(player.getUuid());
        }
    }

    private boolean hasJoined(Player player) {
        MinestomAvatar avatar = online.get(player.getUuid());
        return avatar != null && avatar.player().getEntityId() == player.getEntityId();
    }
}
