package cumbre.minestom;

import net.kyori.adventure.bossbar.BossBar;
import net.kyori.adventure.text.Component;
import net.minestom.server.entity.Player;
import net.minestom.server.tag.Tag;

/** Each player's one boss bar. Minestom takes it away when they leave. */
final class BossBars {
    private static final Tag<BossBar> SHOWN = Tag.Transient("cumbre_boss_bar");

    private BossBars() {}

    static void show(Player player, Component text, float progress) {
        BossBar bar = player.getTag(SHOWN);
        if (bar == null) {
            bar = BossBar.bossBar(text, progress, BossBar.Color.YELLOW, BossBar.Overlay.PROGRESS);
            player.setTag(SHOWN, bar);
            player.showBossBar(bar);
        } else {
            bar.name(text).progress(progress);
        }
    }

    static void hide(Player player) {
        BossBar bar = player.getAndSetTag(SHOWN, null);
        if (bar != null) {
            player.hideBossBar(bar);
        }
    }
}
