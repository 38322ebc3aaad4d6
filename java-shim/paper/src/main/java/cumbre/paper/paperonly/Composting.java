package cumbre.paper.paperonly;

import io.papermc.paper.event.block.CompostItemEvent;
import java.util.function.Predicate;
import org.bukkit.Location;
import org.bukkit.block.Block;
import org.bukkit.event.Cancellable;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.inventory.ItemStack;

/** Paper fires no event for hoppers while nothing listens to their moves, so an item is stopped only at the composter. */
record Composting(Predicate<ItemStack> isKept) implements Listener {
    /** A hopper's event cannot be cancelled, and the server discards the item after it. */
    @EventHandler(priority = EventPriority.HIGHEST)
    void onCompost(CompostItemEvent event) {
        if (!isKept.test(event.getItem())) {
            return;
        }
        if (event instanceof Cancellable byEntity) {
            byEntity.setCancelled(true);
            return;
        }
        Block composter = event.getBlock();
        var inside = new Location(
                composter.getWorld(), composter.getX() + 0.5, composter.getY() + 0.5, composter.getZ() + 0.5, 0, 0);
        event.setWillRaiseLevel(false);
        composter.getWorld().dropItem(inside, event.getItem().clone());
    }
}
