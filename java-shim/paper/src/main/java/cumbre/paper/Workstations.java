package cumbre.paper;

import cumbre.protocol.Hot;
import java.util.Set;
import org.bukkit.entity.HumanEntity;
import org.bukkit.entity.Player;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.enchantment.EnchantItemEvent;
import org.bukkit.event.inventory.ClickType;
import org.bukkit.event.inventory.InventoryClickEvent;
import org.bukkit.event.inventory.InventoryDragEvent;
import org.bukkit.event.inventory.InventoryType;
import org.bukkit.inventory.FurnaceInventory;
import org.bukkit.inventory.Inventory;
import org.bukkit.inventory.ItemStack;

/** The windows in which a player turns items into something else. */
record Workstations(Keepsakes keepsakes, Verdicts verdicts) implements Listener {
    /** Their result, in the last slot, is one of their inputs, changed. */
    private static final Set<InventoryType> REWORKING =
            Set.of(InventoryType.ANVIL, InventoryType.GRINDSTONE, InventoryType.SMITHING, InventoryType.LOOM);

    private static final int LAPIS_SLOT = 1;

    /** Inputs are used up as the result is taken, except by a furnace. A double click anywhere can gather a result. */
    @EventHandler(priority = EventPriority.HIGH, ignoreCancelled = true)
    void onTakeResult(InventoryClickEvent event) {
        Inventory station = event.getInventory();
        if (event.getSlotType() == InventoryType.SlotType.RESULT && !(station instanceof FurnaceInventory)) {
            event.setCancelled(refusesInputs(event.getWhoClicked(), station, event.getRawSlot()));
        } else if (event.getClick() == ClickType.DOUBLE_CLICK && REWORKING.contains(station.getType())) {
            event.setCancelled(refusesInputs(event.getWhoClicked(), station, station.getSize() - 1));
        }
    }

    @EventHandler(priority = EventPriority.HIGH, ignoreCancelled = true)
    void onEnchant(EnchantItemEvent event) {
        Player enchanter = event.getEnchanter();
        event.setCancelled(keepsakes.items().isTagged(event.getItem())
                || verdicts.refuses(enchanter, event.getItem(), Hot.HANDLE)
                || keepsakes.includes(enchanter, event.getInventory().getItem(LAPIS_SLOT)));
    }

    /** Spigot has no event for a beacon's payment, so the item never gets in. */
    @EventHandler(priority = EventPriority.HIGH, ignoreCancelled = true)
    void onBeaconClick(InventoryClickEvent event) {
        event.setCancelled(event.getInventory().getType() == InventoryType.BEACON
                && keepsakes.includes(event.getWhoClicked(), Clicks.goingUp(event)));
    }

    @EventHandler(priority = EventPriority.HIGH, ignoreCancelled = true)
    void onBeaconDrag(InventoryDragEvent event) {
        event.setCancelled(event.getInventory().getType() == InventoryType.BEACON
                && event.getRawSlots().contains(0)
                && keepsakes.includes(event.getWhoClicked(), event.getOldCursor()));
    }

    private boolean refusesInputs(HumanEntity player, Inventory station, int resultSlot) {
        ItemStack result = station.getItem(resultSlot);
        if (result == null) {
            return false;
        }
        boolean lacksBase = REWORKING.contains(station.getType());
        for (int slot = 0; slot < station.getSize(); slot++) {
            ItemStack input = slot == resultSlot ? null : station.getItem(slot);
            if (input == null) {
                continue;
            }
            boolean isBase = lacksBase
                    && verdicts.bonds().of(input) != null
                    && verdicts.bonds().survives(input, result);
            lacksBase &= !isBase;
            if (keepsakes.items().isTagged(input)
                    || verdicts.refuses(player, input, isBase ? Hot.HANDLE : Hot.DISSOLVE)) {
                return true;
            }
        }
        return false;
    }
}
