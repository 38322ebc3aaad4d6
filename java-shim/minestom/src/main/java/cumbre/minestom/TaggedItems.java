package cumbre.minestom;

import cumbre.common.Engine;
import cumbre.common.TaggedItem;
import java.util.stream.IntStream;
import net.minestom.server.entity.Player;
import net.minestom.server.entity.PlayerHand;
import net.minestom.server.event.Event;
import net.minestom.server.event.EventNode;
import net.minestom.server.event.player.PlayerBlockPlaceEvent;
import net.minestom.server.event.player.PlayerUseItemEvent;
import net.minestom.server.event.trait.CancellableEvent;
import net.minestom.server.inventory.PlayerInventory;
import net.minestom.server.inventory.TransactionOption;
import net.minestom.server.item.ItemStack;
import net.minestom.server.tag.Tag;
import net.minestom.server.utils.inventory.PlayerInventoryUtils;

/** The items that mean something to the engine: hands them out, reports their use, and takes them back. */
record TaggedItems(Engine engine) {
    private static final Tag<String> TAG = Tag.String("cumbre:item");

    /** A client that right-clicks a block also sends a plain use, unless it holds something that can be placed. */
    void listen(EventNode<Event> events) {
        events.addListener(PlayerUseItemEvent.class, event -> use(event, event.getPlayer(), event.getHand()));
        events.addListener(PlayerBlockPlaceEvent.class, event -> use(event, event.getPlayer(), event.getHand()));
    }

    static boolean deliver(Player player, TaggedItem item) {
        ItemStack stack = ItemStack.builder(GameNames.item(item.material()))
                .customName(item.name())
                .lore(item.lore())
                .hideExtraTooltip()
                .set(TAG, item.tag())
                .build();
        return !player.isDead() && player.getInventory().addItemStack(stack, TransactionOption.ALL_OR_NOTHING);
    }

    static boolean take(Player player, String tag, int slot) {
        PlayerInventory inventory = player.getInventory();
        int[] holding = IntStream.range(0, inventory.getSize())
                .filter(each -> tag.equals(inventory.getItemStack(each).getTag(TAG)))
                .toArray();
        if (holding.length > 0) {
            int from = IntStream.of(holding).anyMatch(each -> each == slot) ? slot : holding[0];
            inventory.replaceItemStack(from, stack -> stack.consume(1));
            return true;
        }
        ItemStack onCursor = inventory.getCursorItem();
        if (tag.equals(onCursor.getTag(TAG))) {
            inventory.setCursorItem(onCursor.consume(1));
            return true;
        }
        return false;
    }

    private void use(CancellableEvent click, Player player, PlayerHand hand) {
        String tag = player.getItemInHand(hand).getTag(TAG);
        if (tag != null) {
            click.setCancelled(true);
            int slot = hand == PlayerHand.MAIN ? player.getHeldSlot() : PlayerInventoryUtils.OFFHAND_SLOT;
            engine.itemUsed(player.getUuid(), tag, slot);
        }
    }
}
