package cumbre.paper;

import cumbre.common.Avatar;
import cumbre.common.Stage;
import org.bukkit.boss.BossBar;

/** It has no key, so the server never saves it. */
record PaperHealthBar(BossBar bar) implements Stage.HealthBar {
    @Override
    public void fill(float progress) {
        bar.setProgress(progress);
    }

    @Override
    public void show(Avatar viewer) {
        bar.addPlayer(((PaperAvatar) viewer).player());
    }

    @Override
    public void hide(Avatar viewer) {
        bar.removePlayer(((PaperAvatar) viewer).player());
    }
}
