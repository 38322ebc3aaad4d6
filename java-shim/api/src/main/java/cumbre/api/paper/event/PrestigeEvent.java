package cumbre.api.paper.event;

import org.bukkit.entity.Player;
import org.bukkit.event.HandlerList;

/** A player has confirmed a prestige. */
public final class PrestigeEvent extends CumbreEvent {
    private static final HandlerList HANDLERS = new HandlerList();

    private final int to;

    /**
     * Made by Cumbre, and by an addon's tests.
     *
     * @param player who is about to act
     * @param to the prestige level that they would reach
     */
    public PrestigeEvent(Player player, int to) {
        super(player);
        this.to = to;
    }

    /**
     * Tells where they would be.
     *
     * @return the prestige level that they would reach
     */
    public int getTo() {
        return to;
    }

    @Override
    public HandlerList getHandlers() {
        return HANDLERS;
    }

    /**
     * The server looks for this method.
     *
     * @return the listeners of this event
     */
    public static HandlerList getHandlerList() {
        return HANDLERS;
    }
}
