package cumbre.paper;

import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import org.bukkit.Server;
import org.bukkit.boss.BarColor;
import org.bukkit.boss.BarStyle;
import org.bukkit.boss.BossBar;
import org.bukkit.entity.Player;

/** Each player's one boss bar. It has no key, so the server never saves it. */
final class BossBars {
    private final Server server;
    private final Map<UUID, BossBar> bars = new ConcurrentHashMap<>();

    BossBars(Server server) {
        this.server = server;
    }

    void show(Player player, String text, float progress) {
        BossBar bar = bars.computeIfAbsent(
                player.getUniqueId(), id -> server.createBossBar(text, BarColor.YELLOW, BarStyle.SOLID));
        bar.setTitle(text);
        bar.setProgress(progress);
        bar.addPlayer(player);
    }

    void hide(Player player) {
        BossBar bar = bars.remove(player.getUniqueId());
        if (bar != null) {
            bar.removeAll();
        }
    }
}
