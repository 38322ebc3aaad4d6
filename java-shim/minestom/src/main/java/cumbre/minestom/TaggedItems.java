package cumbre.minestom;

import cumbre.common.Armor;
import cumbre.common.Engine;
import cumbre.protocol.Hot;
import net.minestom.server.entity.Player;
import net.minestom.server.entity.PlayerHand;
import net.minestom.server.event.player.PlayerBlockPlaceEvent;
import net.minestom.server.event.player.PlayerSwapItemEvent;
import net.minestom.server.event.player.PlayerUseItemEvent;

/** Reports a right click with an item that means something to the engine, and the ability key. */
record TaggedItems(Engine engine) {
    /**
     * A client that right-clicks a block also sends a plain use, unless it holds something that can be placed, or the
     * block is one that opens.
     */
    void listen(Listeners events) {
        events.addListener(PlayerUseItemEvent.class, this::use);
        events.addListener(PlayerBlockPlaceEvent.class, this::place);
        events.addListener(PlayerSwapItemEvent.class, this::swapHands);
    }

    /** Minestom puts armor on, unless the click is cancelled. */
    private void use(PlayerUseItemEvent event) {
        String tag = ItemStacks.tagOf(event.getItemStack());
        if (tag != null && !Armor.isPiece(tag)) {
            event.setCancelled(true);
            report(event.getPlayer(), event.getHand(), tag);
        }
    }

    /** A helmet can be a block too, such as a skull. */
    private void place(PlayerBlockPlaceEvent event) {
        String tag = ItemStacks.tagOf(event.getPlayer().getItemInHand(event.getHand()));
        if (tag != null) {
            event.setCancelled(true);
            if (!Armor.isPiece(tag)) {
                report(event.getPlayer(), event.getHand(), tag);
            }
        }
    }

    private void swapHands(PlayerSwapItemEvent event) {
        Player player = event.getPlayer();
        if (Hot.PICKAXE_TAG.equals(ItemStacks.tagOf(player.getItemInMainHand()))) {
            event.setCancelled(true);
            engine.abilityKey(player.getUuid());
        }
    }

    private void report(Player player, PlayerHand hand, String tag) {
        engine.itemUsed(player.getUuid(), tag, Inventories.slotOf(player, hand));
    }
}
