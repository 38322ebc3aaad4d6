package cumbre.paper;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.bukkit.Material;
import org.bukkit.block.Container;
import org.bukkit.entity.HumanEntity;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.block.BlockCookEvent;
import org.bukkit.event.block.BlockDispenseArmorEvent;
import org.bukkit.event.block.BlockDispenseEvent;
import org.bukkit.event.block.CrafterCraftEvent;
import org.bukkit.event.inventory.BrewEvent;
import org.bukkit.event.inventory.BrewingStandFuelEvent;
import org.bukkit.event.inventory.FurnaceBurnEvent;
import org.bukkit.event.inventory.PrepareItemCraftEvent;
import org.bukkit.inventory.Inventory;

/** Keeps recipes, and the blocks that work by themselves, from using up {@link Keepsakes}. */
record Ingredients(Keepsakes keepsakes, Fork fork) implements Listener {
    @EventHandler(priority = EventPriority.HIGHEST)
    void onPrepareCraft(PrepareItemCraftEvent event) {
        HumanEntity crafter = event.getView().getPlayer();
        if (Arrays.stream(event.getInventory().getMatrix()).anyMatch(stack -> keepsakes.includes(crafter, stack))) {
            event.getInventory().setResult(null);
        }
    }

    @EventHandler(priority = EventPriority.HIGH, ignoreCancelled = true)
    void onCrafter(CrafterCraftEvent event) {
        event.setCancelled(
                fork.liveState(event.getBlock()) instanceof Container crafter && holdsOne(crafter.getInventory()));
    }

    @EventHandler(priority = EventPriority.HIGH, ignoreCancelled = true)
    void onCook(BlockCookEvent event) {
        event.setCancelled(keepsakes.includes(null, event.getSource()));
    }

    @EventHandler(priority = EventPriority.HIGH, ignoreCancelled = true)
    void onBurn(FurnaceBurnEvent event) {
        event.setCancelled(keepsakes.includes(null, event.getFuel()));
    }

    @EventHandler(priority = EventPriority.HIGH, ignoreCancelled = true)
    void onBrew(BrewEvent event) {
        event.setCancelled(holdsOne(event.getContents()));
    }

    @EventHandler(priority = EventPriority.HIGH, ignoreCancelled = true)
    void onBrewingFuel(BrewingStandFuelEvent event) {
        event.setCancelled(keepsakes.includes(null, event.getFuel()));
    }

    /** The event does not say whether a dispenser is about to use the item or to drop it. A dropper only drops. */
    @EventHandler(priority = EventPriority.HIGH, ignoreCancelled = true)
    void onDispense(BlockDispenseEvent event) {
        event.setCancelled(
                event instanceof BlockDispenseArmorEvent
                        ? keepsakes.items().isTagged(event.getItem())
                                && !keepsakes.items().isArmor(event.getItem())
                        : event.getBlock().getType() == Material.DISPENSER
                                && keepsakes.includes(null, event.getItem()));
    }

    private boolean holdsOne(Inventory inventory) {
        return IntStream.range(0, inventory.getSize())
                .anyMatch(slot -> keepsakes.includes(null, inventory.getItem(slot)));
    }
}
