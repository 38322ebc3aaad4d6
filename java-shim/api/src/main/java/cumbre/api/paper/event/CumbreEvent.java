package cumbre.api.paper.event;

import org.bukkit.entity.Player;
import org.bukkit.event.Cancellable;
import org.bukkit.event.Event;

/**
 * Fired on the player's thread before anything is paid or changed. Listen to a subclass; a new listener is heard from the
 * next tick on.
 *
 * <p>A listener that cancels should tell the player why. One that is not cancelled can still come to nothing, if the
 * player no longer qualifies afterwards.
 */
public abstract class CumbreEvent extends Event implements Cancellable {
    private final Player player;
    private boolean cancelled;

    CumbreEvent(Player player) {
        this.player = player;
    }

    /**
     * Tells who is about to act.
     *
     * @return the player
     */
    public final Player getPlayer() {
        return player;
    }

    @Override
    public final boolean isCancelled() {
        return cancelled;
    }

    @Override
    public final void setCancelled(boolean cancel) {
        cancelled = cancel;
    }
}
