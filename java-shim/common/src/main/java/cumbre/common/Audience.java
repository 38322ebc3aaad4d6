package cumbre.common;

import java.util.HashSet;
import java.util.Set;

/** The players who are near enough to a boss to see its bar. */
final class Audience {
    private final Stage.HealthBar bar;
    private final double reach;
    private final Set<PlayerView> viewers = new HashSet<>();
    private float shown = Float.NaN;

    Audience(Stage.HealthBar bar, double reach) {
        this.bar = bar;
        this.reach = reach;
    }

    void follow(Stage.Figure boss, Roster roster) {
        float left = Math.clamp((float) boss.healthLeft(), 0, 1);
        if (left != shown) {
            shown = left;
            bar.fill(left);
        }
        int world = boss.world();
        double x = boss.x();
        double y = boss.y();
        double z = boss.z();
        for (var watching = viewers.iterator(); watching.hasNext(); ) {
            PlayerView viewer = watching.next();
            if (!viewer.isWithin(reach, world, x, y, z)) {
                watching.remove();
                bar.hide(viewer.avatar);
            }
        }
        for (PlayerView player : roster.views()) {
            if (player.isWithin(reach, world, x, y, z) && viewers.add(player)) {
                bar.show(player.avatar);
            }
        }
    }

    void dismiss() {
        viewers.forEach(viewer -> bar.hide(viewer.avatar));
        viewers.clear();
    }
}
