package cumbre.common;

import cumbre.protocol.Circumstances;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What the engine was last told about a player's world, language and permissions. */
final class ReportedCircumstances {
    private volatile @Nullable Circumstances last;

    /** Asked all the time, and nearly always true, so it allocates nothing. */
    boolean stillHold(Avatar avatar, List<String> nodes) {
        Circumstances told = last;
        if (told == null || told.world != avatar.world() || !told.locale.equals(avatar.locale())) {
            return false;
        }
        int held = 0;
        for (int index = 0; index < nodes.size(); index++) {
            String node = nodes.get(index);
            if (avatar.hasPermission(node)
                    && (held == told.permissions.size() || !node.equals(told.permissions.get(held++)))) {
                return false;
            }
        }
        return held == told.permissions.size();
    }

    boolean areIn(int world) {
        Circumstances told = last;
        return told != null && told.world == world;
    }

    /** Returns whether anything differed. Reports reach the engine in the order in which they were compared. */
    boolean update(Avatar avatar, List<String> nodes, Consumer<Circumstances> report) {
        var now = new Circumstances(
                avatar.world(),
                avatar.locale(),
                nodes.stream().filter(avatar::hasPermission).toList());
        synchronized (this) {
            if (now.equals(last)) {
                return false;
            }
            last = now;
            report.accept(now);
            return true;
        }
    }
}
