package cumbre.api.paper.event;

import org.bukkit.entity.Player;
import org.bukkit.event.HandlerList;

/** A player is about to buy a rank. One that staff set fires nothing. */
public final class RankUpEvent extends CumbreEvent {
    private static final HandlerList HANDLERS = new HandlerList();

    private final int from;
    private final int to;

    /**
     * Made by Cumbre, and by an addon's tests.
     *
     * @param player who is about to act
     * @param from their present rank
     * @param to the rank that they would reach
     */
    public RankUpEvent(Player player, int from, int to) {
        super(player);
        this.from = from;
        this.to = to;
    }

    /**
     * Tells where they are.
     *
     * @return their present rank
     */
    public int getFrom() {
        return from;
    }

    /**
     * Tells where they would be.
     *
     * @return the rank that they would reach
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
