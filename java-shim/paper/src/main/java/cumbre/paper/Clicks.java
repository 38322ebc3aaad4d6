package cumbre.paper;

import org.bukkit.event.inventory.ClickType;
import org.bukkit.event.inventory.InventoryClickEvent;
import org.bukkit.inventory.ItemStack;
import org.jspecify.annotations.Nullable;

/** What a click in a window moves. */
final class Clicks {
    static final int NO_SLOT = -1;

    private Clicks() {}

    /** The slot of the player's inventory that a key swaps with the clicked one. */
    static int swappedSlot(InventoryClickEvent click) {
        if (click.getClick() == ClickType.SWAP_OFFHAND) {
            return Slots.OFF_HAND;
        }
        return click.getClick() == ClickType.NUMBER_KEY ? click.getHotbarButton() : NO_SLOT;
    }

    /** What it may put in the upper half of the window. */
    static @Nullable ItemStack goingUp(InventoryClickEvent click) {
        if (click.getRawSlot() >= click.getInventory().getSize()) {
            return click.isShiftClick() ? click.getCurrentItem() : null;
        }
        if (click.getRawSlot() < 0) {
            return null;
        }
        int key = swappedSlot(click);
        return key == NO_SLOT
                ? click.getCursor()
                : click.getWhoClicked().getInventory().getItem(key);
    }
}
