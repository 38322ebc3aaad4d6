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
        PlayerHand hand = player.getItemInMainHand().isAir() ? PlayerHand.OFF : PlayerHand.MAIN;
        String tag = soulbind.wieldableTag(player, player.getItemInHand(hand));
        pets.clicked(player.getUuid(), target.getUuid(), tag, Inventories.slotOf(player, hand));
    }
}
