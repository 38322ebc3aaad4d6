package cumbre.api.paper.event;

import org.bukkit.World;
import org.bukkit.entity.Player;
import org.bukkit.event.HandlerList;
import org.bukkit.util.BoundingBox;

/** An enchant is about to remove blocks of a mine. If it is cancelled they stay, and are not paid for. */
public final class AreaBreakEvent extends CumbreEvent {
    private static final HandlerList HANDLERS = new HandlerList();

    private final String enchant;
    private final World world;
    private final BoundingBox area;

    /**
     * Made by Cumbre, and by an addon's tests.
     *
     * @param player who is about to act
     * @param enchant the enchant's key, such as {@code jackhammer}
     * @param world its world
     * @param area a box around every block that would be removed
     */
    public AreaBreakEvent(Player player, String enchant, World world, BoundingBox area) {
        super(player);
        this.enchant = enchant;
        this.world = world;
        this.area = area;
    }

    /**
     * Tells what fired.
     *
     * @return the enchant's key, such as {@code jackhammer}
     */
    public String getEnchant() {
        return enchant;
    }

    /**
     * Tells where the mine is.
     *
     * @return its world
     */
    public World getWorld() {
        return world;
    }

    /**
     * Tells how far the blast reaches. Changing the box changes nothing.
     *
     * @return a box around every block that would be removed
     */
    public BoundingBox getArea() {
        return area.clone();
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
