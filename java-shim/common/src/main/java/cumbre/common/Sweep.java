package cumbre.common;

import java.util.Collections;
import java.util.Iterator;
import java.util.function.Consumer;

/** Visits one online player on each tick, in turn, to find what no event tells of. */
final class Sweep {
    private final Roster roster;
    private final int shortestRound;
    private final Consumer<PlayerView> visit;
    private Iterator<PlayerView> unswept = Collections.emptyIterator();
    private int ticksToNextRound;

    /** {@code shortestRound} is in ticks, and spares the few players of a quiet server a visit on nearly every one. */
    Sweep(Roster roster, int shortestRound, Consumer<PlayerView> visit) {
        this.roster = roster;
        this.shortestRound = shortestRound;
        this.visit = visit;
    }

    void tick() {
        ticksToNextRound = Math.max(0, ticksToNextRound - 1);
        if (unswept.hasNext()) {
            PlayerView view = roster.view(unswept.next().avatar.id());
            if (view != null) {
                visit.accept(view);
            }
        } else if (ticksToNextRound == 0 && !roster.views().isEmpty()) {
            unswept = roster.views().iterator();
            ticksToNextRound = shortestRound;
        }
    }
}
