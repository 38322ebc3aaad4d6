package cumbre.minestom;

import cumbre.common.Pets;
import net.minestom.server.entity.Entity;
import net.minestom.server.entity.Player;
import net.minestom.server.entity.PlayerHand;
import net.minestom.server.event.player.PlayerEntityInteractEvent;

/** Reports a right click on a pet, with what the player holds out to it. */
record PetClicks(Pets pets, Soulbind soulbind) {
    void listen(Listeners events) {
        events.addListener(PlayerEntityInteractEvent.class, event -> click(event.getPlayer(), event.getTarget()));
    }

    private void click(Player player, Entity target) {
        if (!player.getUuid().equals(pets.ownerOf(target.getUuid()))) {
            return;
        }
        for (PlayerHand hand : PlayerHand.values()) {
            String tag = ItemStacks.tagOf(player.getItemInHand(hand));
            if (Pets.isFood(tag) && soulbind.mayWield(player, hand)) {
                pets.clicked(player.getUuid(), target.getUuid(), tag, Inventories.slotOf(player, hand));
                return;
            }
        }
        pets.clicked(player.getUuid(), target.getUuid(), null, player.getHeldSlot());
    }
}
