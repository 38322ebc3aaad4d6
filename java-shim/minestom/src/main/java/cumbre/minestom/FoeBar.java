package cumbre.minestom;

import cumbre.common.Avatar;
import cumbre.common.Stage;
import net.kyori.adventure.bossbar.BossBar;
import net.kyori.adventure.text.Component;

/** A boss's name and health, for those who are near it. */
final class FoeBar implements Stage.HealthBar {
    private final BossBar bar;

    FoeBar(Component name) {
        bar = BossBar.bossBar(name, 1, BossBar.Color.RED, BossBar.Overlay.NOTCHED_10);
    }

    @Override
    public void fill(float progress) {
        bar.progress(progress);
    }

    @Override
    public void show(Avatar viewer) {
        ((MinestomAvatar) viewer).player().showBossBar(bar);
    }

    @Override
    public void hide(Avatar viewer) {
        ((MinestomAvatar) viewer).player().hideBossBar(bar);
    }
}
