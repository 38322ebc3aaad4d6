package cumbre.api.paper;

import java.util.UUID;
import org.bukkit.inventory.ItemStack;

/**
 * Binds any item to a player. It comes from the services manager, and is for the thread that may change the item.
 *
 * <p>A bond replaces the one before it, and is told of in the last line of the item's lore.
 */
public interface Soulbind {
    /**
     * Binds an item to a player at their present prestige level. It stops being theirs when that changes.
     *
     * @param item changed in place
     * @param owner their UUID
     * @return false, with the item unchanged, if it is empty, soulbind is off, or the owner is offline or not loaded yet
     */
    boolean bindToPrestige(ItemStack item, UUID owner);

    /**
     * Binds an item to a player for good, whatever their prestige level.
     *
     * @param item changed in place
     * @param owner their UUID
     * @return false, with the item unchanged, if it is empty, soulbind is off, or the owner is offline or not loaded yet
     */
    boolean bindToPlayer(ItemStack item, UUID owner);
}
