package cumbre.minestom;

import cumbre.common.Engine;
import net.minestom.server.entity.Player;
import net.minestom.server.entity.PlayerHand;
import net.minestom.server.event.Event;
import net.minestom.server.event.EventNode;
import net.minestom.server.event.player.PlayerBlockPlaceEvent;
import net.minestom.server.event.player.PlayerUseItemEvent;
import net.minestom.server.event.trait.CancellableEvent;

/** Reports a right click with an item that means something to the engine. */
record TaggedItems(Engine engine) {
    /**
     * A client that right-clicks a block also sends a plain use, unless it holds something that can be placed, or the
     * block is one that opens.
     */
    void listen(EventNode<Event> events) {
        events.addListener(PlayerUseItemEvent.class, event -> use(event, event.getPlayer(), event.getHand()));
        events.addListener(PlayerBlockPlaceEvent.class, event -> use(event, event.getPlayer(), event.getHand()));
    }

    private void use(CancellableEvent click, Player player, PlayerHand hand) {
        String tag = ItemStacks.tagOf(player.getItemInHand(hand));
        if (tag != null) {
            click.setCancelled(true);
            engine.itemUsed(player.getUuid(), tag, Inventories.slotOf(player, hand));
        }
    }
}
