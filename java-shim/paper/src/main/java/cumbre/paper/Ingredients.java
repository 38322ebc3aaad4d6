package cumbre.paper;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.bukkit.block.Container;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.block.BlockCookEvent;
import org.bukkit.event.block.CrafterCraftEvent;
import org.bukkit.event.inventory.BrewEvent;
import org.bukkit.event.inventory.BrewingStandFuelEvent;
import org.bukkit.event.inventory.FurnaceBurnEvent;
import org.bukkit.event.inventory.InventoryClickEvent;
import org.bukkit.event.inventory.InventoryType;
import org.bukkit.event.inventory.PrepareItemCraftEvent;
import org.bukkit.inventory.FurnaceInventory;
import org.bukkit.inventory.Inventory;

/** Keeps the engine's items from being used up as the material that they look like. */
record Ingredients(TaggedItems items) implements Listener {
    private static final int NO_SLOT = -1;

    @EventHandler(priority = EventPriority.HIGHEST)
    void onPrepareCraft(PrepareItemCraftEvent event) {
        if (Arrays.stream(event.getInventory().getMatrix()).anyMatch(items::isTagged)) {
            event.getInventory().setResult(null);
        }
    }

    /** Trades, anvils, smithing tables and the like use their inputs up as the result is taken. A furnace does not. */
    @EventHandler(priority = EventPriority.HIGH, ignoreCancelled = true)
    void onTakeResult(InventoryClickEvent event) {
        event.setCancelled(event.getSlotType() == InventoryType.SlotType.RESULT
                && !(event.getInventory() instanceof FurnaceInventory)
                && holdsOneBesides(event.getInventory(), event.getRawSlot()));
    }

    @EventHandler(priority = EventPriority.HIGH, ignoreCancelled = true)
    void onCrafter(CrafterCraftEvent event) {
        event.setCancelled(event.getBlock().getState() instanceof Container crafter
                && holdsOneBesides(crafter.getInventory(), NO_SLOT));
    }

    @EventHandler(priority = EventPriority.HIGH, ignoreCancelled = true)
    void onCook(BlockCookEvent event) {
        event.setCancelled(items.isTagged(event.getSource()));
    }

    @EventHandler(priority = EventPriority.HIGH, ignoreCancelled = true)
    void onBurn(FurnaceBurnEvent event) {
        event.setCancelled(items.isTagged(event.getFuel()));
    }

    @EventHandler(priority = EventPriority.HIGH, ignoreCancelled = true)
    void onBrew(BrewEvent event) {
        event.setCancelled(holdsOneBesides(event.getContents(), NO_SLOT));
    }

    @EventHandler(priority = EventPriority.HIGH, ignoreCancelled = true)
    void onBrewingFuel(BrewingStandFuelEvent event) {
        event.setCancelled(items.isTagged(event.getFuel()));
    }

    private boolean holdsOneBesides(Inventory inventory, int skipped) {
        return IntStream.range(0, inventory.getSize())
                .anyMatch(slot -> slot != skipped && items.isTagged(inventory.getItem(slot)));
    }
}
