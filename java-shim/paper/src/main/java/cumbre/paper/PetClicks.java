package cumbre.paper;

import cumbre.common.Pets;
import java.util.UUID;
import org.bukkit.GameMode;
import org.bukkit.entity.Player;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.player.PlayerInteractAtEntityEvent;
import org.bukkit.event.player.PlayerInteractEntityEvent;
import org.bukkit.inventory.EquipmentSlot;

/** Right clicks on pets, which never feed, tame, lead or rename the mob. They count in protected places too. */
record PetClicks(Pets pets, Items items) implements Listener {
    @EventHandler(priority = EventPriority.HIGHEST)
    void onClick(PlayerInteractEntityEvent event) {
        UUID pet = event.getRightClicked().getUniqueId();
        if (pets.ownerOf(pet) == null) {
            return;
        }
        event.setCancelled(true);
        Player player = event.getPlayer();
        if (player.getGameMode() != GameMode.SPECTATOR) {
            // The main hand's event comes first even when it is empty, and only the first counts.
            EquipmentSlot hand =
                    Slots.inHand(player, EquipmentSlot.HAND) == null ? EquipmentSlot.OFF_HAND : EquipmentSlot.HAND;
            String tag = items.outfits.wieldableTag(player, Slots.inHand(player, hand));
            pets.clicked(player.getUniqueId(), pet, tag, Slots.of(player, hand));
        }
    }

    /** An event of its own on older servers. */
    @EventHandler(priority = EventPriority.HIGHEST)
    void onAimedClick(PlayerInteractAtEntityEvent event) {
        onClick(event);
    }
}
