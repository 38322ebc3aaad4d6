package cumbre.common;

import java.util.Collections;
import java.util.Iterator;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;

/** Visits online players in turn, a few on each tick, to find what no event tells of. */
final class Sweep {
    private final Roster roster;
    private final int shortestRound;
    private final int longestRound;
    private final Consumer<PlayerView> visit;

    /** Folia does not tick a player on the death screen, so their visits would pile up. */
    private final Set<PlayerView> awaited = ConcurrentHashMap.newKeySet();

    private Iterator<PlayerView> unswept = Collections.emptyIterator();
    private int visitsInATick;
    private int ticksToNextRound;

    /** One player on each tick, however long a round then takes. */
    Sweep(Roster roster, int shortestRound, Consumer<PlayerView> visit) {
        this(roster, shortestRound, Integer.MAX_VALUE, visit);
    }

    /** Rounds are in ticks. The shortest spares the few players of a quiet server a visit on nearly every one. */
    Sweep(Roster roster, int shortestRound, int longestRound, Consumer<PlayerView> visit) {
        this.roster = roster;
        this.shortestRound = shortestRound;
        this.longestRound = longestRound;
        this.visit = visit;
    }

    void tick() {
        ticksToNextRound = Math.max(0, ticksToNextRound - 1);
        if (!unswept.hasNext() && ticksToNextRound == 0 && !roster.views().isEmpty()) {
            unswept = roster.views().iterator();
            visitsInATick = Math.ceilDiv(roster.views().size(), longestRound);
            ticksToNextRound = shortestRound;
        }
        for (int left = visitsInATick; left > 0 && unswept.hasNext(); left--) {
            callOn(unswept.next());
        }
    }

    private void callOn(PlayerView view) {
        if (view.lane.isMine()) {
            view.unlessLeft(visit);
        } else if (awaited.add(view)) {
            view.lane.submit(() -> {
                awaited.remove(view);
                view.unlessLeft(visit);
            });
        }
    }
}
