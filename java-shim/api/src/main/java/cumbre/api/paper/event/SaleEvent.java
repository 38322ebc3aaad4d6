package cumbre.api.paper.event;

import java.math.BigDecimal;
import java.util.Map;
import org.bukkit.Material;
import org.bukkit.entity.Player;
import org.bukkit.event.HandlerList;

/** A player is about to sell. Auto-sell offers a second's mining at a time. Cancelled goods go to their backpack. */
public final class SaleEvent extends CumbreEvent {
    private static final HandlerList HANDLERS = new HandlerList();

    private final Map<Material, Long> goods;
    private final BigDecimal worth;

    /**
     * Made by Cumbre, and by an addon's tests.
     *
     * @param player who is about to act
     * @param goods how many there are of each item
     * @param worth the total, with their multipliers
     */
    public SaleEvent(Player player, Map<Material, Long> goods, BigDecimal worth) {
        super(player);
        this.goods = Map.copyOf(goods);
        this.worth = worth;
    }

    /**
     * Lists what is for sale, in a map that cannot be changed.
     *
     * @return how many there are of each item
     */
    public Map<Material, Long> getGoods() {
        return goods;
    }

    /**
     * Tells what the sale would pay.
     *
     * @return the total, with their multipliers
     */
    public BigDecimal getWorth() {
        return worth;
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
