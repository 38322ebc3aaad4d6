package cumbre.paper;

import cumbre.common.Engine;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.bukkit.entity.Player;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.player.AsyncPlayerPreLoginEvent;
import org.bukkit.event.player.PlayerChangedWorldEvent;
import org.bukkit.event.player.PlayerJoinEvent;
import org.bukkit.event.player.PlayerLocaleChangeEvent;
import org.bukkit.event.player.PlayerQuitEvent;

/** Players coming, going, and changing world or language. */
final class Presence implements Listener {
    /** What Citizens marks its stand-in players with. */
    static final String NPC = "NPC";

    private final Engine engine;
    private final Function<Player, PaperAvatar> avatarOf;
    private final Map<UUID, PaperAvatar> avatars = new ConcurrentHashMap<>();

    Presence(Engine engine, Function<Player, PaperAvatar> avatarOf) {
        this.engine = engine;
        this.avatarOf = avatarOf;
    }

    @EventHandler(priority = EventPriority.MONITOR)
    void onPreLogin(AsyncPlayerPreLoginEvent event) {
        if (event.getLoginResult() == AsyncPlayerPreLoginEvent.Result.ALLOWED) {
            engine.login(event.getUniqueId(), event.getName());
        }
    }

    /** First in and last out, so that other plugins' join and quit messages have their placeholders. */
    @EventHandler(priority = EventPriority.LOWEST)
    void onJoin(PlayerJoinEvent event) {
        admit(event.getPlayer());
    }

    @EventHandler(priority = EventPriority.MONITOR)
    void onQuit(PlayerQuitEvent event) {
        PaperAvatar avatar = avatars.remove(event.getPlayer().getUniqueId());
        if (avatar != null) {
            engine.quit(avatar.id());
            avatar.release();
        }
    }

    @EventHandler(priority = EventPriority.MONITOR)
    void onWorldChange(PlayerChangedWorldEvent event) {
        engine.refresh(event.getPlayer().getUniqueId());
    }

    /** The player has the new language only once the event is over. */
    @EventHandler(priority = EventPriority.MONITOR)
    void onLocaleChange(PlayerLocaleChangeEvent event) {
        UUID player = event.getPlayer().getUniqueId();
        engine.later(player, () -> engine.refresh(player));
    }

    void admit(Player player) {
        if (!player.hasMetadata(NPC)) {
            PaperAvatar avatar = avatarOf.apply(player);
            avatars.put(avatar.id(), avatar);
            engine.join(avatar);
        }
    }

    /** At shutdown plugins are disabled before players are kicked, so no quit event comes. */
    List<PaperAvatar> removeAll() {
        var online = List.copyOf(avatars.values());
        avatars.clear();
        return online;
    }
}
