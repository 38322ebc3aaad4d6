package cumbre.papercheck;

import java.util.Map;
import java.util.stream.IntStream;
import org.bukkit.event.inventory.ClickType;
import org.bukkit.event.inventory.InventoryAction;
import org.bukkit.event.inventory.InventoryClickEvent;
import org.bukkit.event.inventory.InventoryDragEvent;
import org.bukkit.event.inventory.InventoryType;
import org.bukkit.event.inventory.InventoryType.SlotType;
import org.bukkit.inventory.Inventory;
import org.bukkit.inventory.InventoryView;
import org.bukkit.inventory.ItemStack;
import org.mockbukkit.mockbukkit.inventory.InventoryMock;
import org.mockbukkit.mockbukkit.inventory.InventoryViewMock;

/** Clicks in windows, with the server's numbering of slots. */
final class Windows {
    /** In the player's own window. */
    static final int HELMET = 5;

    static final int FIRST_IN_STORAGE = 9;
    static final int OFF_HAND = 45;

    private Windows() {}

    static InventoryView own(Client player) {
        return of(player, new InventoryMock(player, InventoryType.CRAFTING));
    }

    /** Of that kind, with these in its first slots. */
    static InventoryView of(Client player, InventoryType kind, ItemStack... contents) {
        var top = new InventoryMock(null, kind);
        IntStream.range(0, contents.length).forEach(slot -> top.setItem(slot, contents[slot]));
        return of(player, top);
    }

    static InventoryView of(Client player, Inventory top) {
        return new InventoryViewMock(player, top, player.getInventory(), top.getType()) {
            /** MockBukkit's does not convert the slot. */
            @Override
            public ItemStack getItem(int rawSlot) {
                return (rawSlot < top.getSize() ? top : getBottomInventory()).getItem(convertSlot(rawSlot));
            }
        };
    }

    static boolean click(InventoryView view, int rawSlot, ClickType kind) {
        return new InventoryClickEvent(view, SlotType.CONTAINER, rawSlot, kind, InventoryAction.UNKNOWN).callEvent();
    }

    static boolean pressKey(InventoryView view, int rawSlot, int key) {
        return new InventoryClickEvent(
                        view, SlotType.CONTAINER, rawSlot, ClickType.NUMBER_KEY, InventoryAction.HOTBAR_SWAP, key)
                .callEvent();
    }

    static boolean drag(InventoryView view, int rawSlot, ItemStack stack) {
        view.setCursor(stack);
        return new InventoryDragEvent(view, null, stack, false, Map.of(rawSlot, stack)).callEvent();
    }

    /** The last of {@code contents} is the result. */
    static boolean takeResult(Client player, InventoryType kind, ItemStack... contents) {
        return new InventoryClickEvent(
                        of(player, kind, contents),
                        SlotType.RESULT,
                        contents.length - 1,
                        ClickType.LEFT,
                        InventoryAction.PICKUP_ALL)
                .callEvent();
    }
}
