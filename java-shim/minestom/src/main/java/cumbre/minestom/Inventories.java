package cumbre.minestom;

import cumbre.common.DrawnBond;
import cumbre.common.DrawnItem;
import cumbre.protocol.Pile;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.minestom.server.entity.ItemEntity;
import net.minestom.server.entity.Player;
import net.minestom.server.entity.PlayerHand;
import net.minestom.server.inventory.PlayerInventory;
import net.minestom.server.inventory.TransactionOption;
import net.minestom.server.item.ItemStack;
import net.minestom.server.item.Material;
import net.minestom.server.utils.inventory.PlayerInventoryUtils;

/** What the engine puts in a player's inventory, changes there and takes out. */
final class Inventories {
    private static final Duration FALLING = Duration.ofMillis(500);

    private Inventories() {}

    static int slotOf(Player player, PlayerHand hand) {
        return hand == PlayerHand.MAIN ? player.getHeldSlot() : PlayerInventoryUtils.OFFHAND_SLOT;
    }

    static void give(Player player, Material material, int count) {
        for (int left = count; left > 0; left -= material.maxStackSize()) {
            ItemStack stack = ItemStack.of(material, Math.min(left, material.maxStackSize()));
            ItemStack overflow = player.getInventory().addItemStack(stack, TransactionOption.ALL);
            if (!overflow.isAir()) {
                dropAtFeet(player, overflow);
            }
        }
    }

    /** {@link Player#dropItem} only fires an event, and the item is lost if no listener spawns it. */
    static void dropAtFeet(Player player, ItemStack stack) {
        var item = new ItemEntity(stack);
        item.setPickupDelay(FALLING);
        var _ = item.setInstance(player.getInstance(), player.getPosition());
    }

    static boolean deliver(Player player, DrawnItem item, int count) {
        ItemStack all = ItemStacks.of(item).withAmount(count);
        return !player.isDead() && player.getInventory().addItemStack(all, TransactionOption.ALL_OR_NOTHING);
    }

    static boolean has(PlayerInventory inventory, String tag) {
        return slotsWith(inventory, tag).length > 0 || isOnCursor(inventory, tag);
    }

    /** Every stack that they hold, the one on their cursor last. */
    static Stream<ItemStack> handsFirst(Player player) {
        PlayerInventory inventory = player.getInventory();
        IntStream hands = IntStream.of(slotOf(player, PlayerHand.MAIN), slotOf(player, PlayerHand.OFF));
        IntStream slots =
                IntStream.concat(hands, IntStream.range(0, inventory.getSize())).distinct();
        return Stream.concat(slots.mapToObj(inventory::getItemStack), Stream.of(inventory.getCursorItem()));
    }

    static boolean take(PlayerInventory inventory, String tag, int slot) {
        int[] holding = slotsWith(inventory, tag);
        if (holding.length > 0) {
            int from = IntStream.of(holding).anyMatch(each -> each == slot) ? slot : holding[0];
            inventory.replaceItemStack(from, stack -> stack.consume(1));
            return true;
        }
        if (isOnCursor(inventory, tag)) {
            inventory.setCursorItem(inventory.getCursorItem().consume(1));
            return true;
        }
        return false;
    }

    static void rewrite(PlayerInventory inventory, DrawnItem item) {
        String tag = item.tag();
        if (tag == null) {
            return;
        }
        ItemStack fresh = ItemStacks.of(item);
        for (int slot : slotsWith(inventory, tag)) {
            inventory.replaceItemStack(slot, old -> ItemStacks.rewritten(old, fresh));
        }
        if (isOnCursor(inventory, tag)) {
            inventory.setCursorItem(ItemStacks.rewritten(inventory.getCursorItem(), fresh));
        }
    }

    static boolean bindHeld(Player player, DrawnBond bond) {
        ItemStack held = player.getItemInMainHand();
        if (held.isAir()) {
            return false;
        }
        player.setItemInMainHand(ItemStacks.bound(held, bond));
        return true;
    }

    static List<Pile> collect(PlayerInventory inventory, List<String> kinds) {
        var piles = new ArrayList<Pile>();
        for (int slot = 0; slot < inventory.getInnerSize(); slot++) {
            ItemStack stack = inventory.getItemStack(slot);
            String kind = GameNames.of(stack.material());
            if (!stack.isAir() && kinds.contains(kind) && ItemStacks.isPlain(stack)) {
                inventory.setItemStack(slot, ItemStack.AIR);
                piles.add(new Pile(kind, stack.amount()));
            }
        }
        return piles;
    }

    private static int[] slotsWith(PlayerInventory inventory, String tag) {
        return IntStream.range(0, inventory.getSize())
                .filter(slot -> tag.equals(ItemStacks.tagOf(inventory.getItemStack(slot))))
                .toArray();
    }

    private static boolean isOnCursor(PlayerInventory inventory, String tag) {
        return tag.equals(ItemStacks.tagOf(inventory.getCursorItem()));
    }
}
