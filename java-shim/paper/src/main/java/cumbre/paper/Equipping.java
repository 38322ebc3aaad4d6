package cumbre.paper;

import cumbre.common.Engine;
import cumbre.protocol.Hot;
import org.bukkit.entity.HumanEntity;
import org.bukkit.entity.LivingEntity;
import org.bukkit.entity.Player;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.block.BlockDispenseArmorEvent;
import org.bukkit.event.inventory.InventoryClickEvent;
import org.bukkit.event.inventory.InventoryCreativeEvent;
import org.bukkit.event.inventory.InventoryDragEvent;
import org.bukkit.event.inventory.InventoryInteractEvent;
import org.bukkit.event.inventory.InventoryType;
import org.bukkit.event.player.PlayerItemHeldEvent;
import org.bukkit.event.player.PlayerSwapHandItemsEvent;
import org.bukkit.inventory.AbstractHorseInventory;
import org.bukkit.inventory.Inventory;
import org.bukkit.inventory.InventoryView;
import org.bukkit.inventory.ItemStack;
import org.jspecify.annotations.Nullable;

/** Each way in which a bound item gets onto a player, or a mount. Nothing may be moved during a click, so it falls after. */
record Equipping(Verdicts verdicts, Gear gear, Engine engine) implements Listener {
    private static final int SADDLE_AND_ARMOR = 2;

    @EventHandler(priority = EventPriority.HIGH, ignoreCancelled = true)
    void onClick(InventoryClickEvent event) {
        HumanEntity player = event.getWhoClicked();
        // For what a click cannot foretell.
        later(player, () -> gear.check(player));
        // The client has let go of the item, which a refusal would end.
        if (event instanceof InventoryCreativeEvent) {
            return;
        }
        int key = Clicks.swappedSlot(event);
        if (key == Slots.OFF_HAND || (event.isShiftClick() && wouldBeWorn(event))) {
            refuse(event, event.getCurrentItem(), () -> {
                if (isOwn(event.getView(), event.getRawSlot())) {
                    gear.refusesSlot(player, event.getSlot());
                }
            });
        }
        if (!isWorn(event.getView(), event.getRawSlot())) {
            return;
        }
        if (key != Clicks.NO_SLOT) {
            refuse(event, player.getInventory().getItem(key), () -> gear.refusesSlot(player, key));
        } else {
            refuse(event, event.getCursor(), () -> gear.checkCursor(player));
        }
    }

    @EventHandler(priority = EventPriority.HIGH, ignoreCancelled = true)
    void onDrag(InventoryDragEvent event) {
        HumanEntity player = event.getWhoClicked();
        later(player, () -> gear.check(player));
        if (event.getRawSlots().stream().anyMatch(slot -> isWorn(event.getView(), slot))) {
            refuse(event, event.getOldCursor(), () -> gear.checkCursor(player));
        }
    }

    @EventHandler(priority = EventPriority.HIGH, ignoreCancelled = true)
    void onSelect(PlayerItemHeldEvent event) {
        event.setCancelled(gear.refusesSlot(event.getPlayer(), event.getNewSlot()));
    }

    /** Last, because a swap that went ahead would put back the event's copy of what has fallen. */
    @EventHandler(priority = EventPriority.HIGHEST, ignoreCancelled = true)
    void onSwapHands(PlayerSwapHandItemsEvent event) {
        Player player = event.getPlayer();
        if (verdicts.refuses(player, event.getMainHandItem(), Hot.WIELD)
                || verdicts.refuses(player, event.getOffHandItem(), Hot.WIELD)) {
            event.setCancelled(true);
            later(player, () -> gear.check(player));
        }
    }

    @EventHandler(priority = EventPriority.HIGH, ignoreCancelled = true)
    void onDispense(BlockDispenseArmorEvent event) {
        LivingEntity wearer = event.getTargetEntity();
        event.setCancelled(
                verdicts.refuses(wearer, event.getItem(), wearer instanceof Player ? Hot.WIELD : Hot.HANDLE));
    }

    private void refuse(InventoryInteractEvent event, @Nullable ItemStack stack, Runnable fall) {
        if (verdicts.refuses(event.getWhoClicked(), stack, Hot.WIELD)) {
            event.setCancelled(true);
            later(event.getWhoClicked(), fall);
        }
    }

    /** One who has left has been saved with the item, so dropping it would double it. */
    private void later(HumanEntity player, Runnable check) {
        engine.later(player.getUniqueId(), () -> {
            if (player.isValid()) {
                check.run();
            }
        });
    }

    private static boolean isOwn(InventoryView view, int rawSlot) {
        return rawSlot >= view.getTopInventory().getSize();
    }

    private static boolean isWorn(InventoryView view, int rawSlot) {
        return isOwn(view, rawSlot)
                ? view.convertSlot(rawSlot) >= Slots.STORAGE
                : rawSlot >= 0
                        && rawSlot < SADDLE_AND_ARMOR
                        && view.getTopInventory() instanceof AbstractHorseInventory;
    }

    /** Whatever else a shift-click puts on is found by the check that follows the click. */
    private boolean wouldBeWorn(InventoryClickEvent event) {
        ItemStack stack = event.getCurrentItem();
        Inventory top = event.getInventory();
        return stack != null
                && verdicts.bonds().of(stack) != null
                && (top.getType() == InventoryType.CRAFTING || top instanceof AbstractHorseInventory)
                && isOwn(event.getView(), event.getRawSlot())
                && !isWorn(event.getView(), event.getRawSlot())
                && Materials.isPutOnByAShiftClick(stack.getType());
    }
}
