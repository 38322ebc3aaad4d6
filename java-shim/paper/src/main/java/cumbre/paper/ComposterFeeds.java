package cumbre.paper;

import java.util.function.Predicate;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.inventory.InventoryMoveItemEvent;
import org.bukkit.event.inventory.InventoryType;
import org.bukkit.inventory.ItemStack;

/** Keeps an item in the hopper or dropper that would compost it. */
record ComposterFeeds(Predicate<ItemStack> isKept) implements Listener {
    @EventHandler(priority = EventPriority.HIGH, ignoreCancelled = true)
    void onMove(InventoryMoveItemEvent event) {
        event.setCancelled(event.getDestination().getType() == InventoryType.COMPOSTER && isKept.test(event.getItem()));
    }
}
