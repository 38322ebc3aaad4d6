package cumbre.common;

import cumbre.protocol.Circumstances;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What the engine was last told about a player's world, language and permissions. */
final class ReportedCircumstances {
    private @Nullable Circumstances last;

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
