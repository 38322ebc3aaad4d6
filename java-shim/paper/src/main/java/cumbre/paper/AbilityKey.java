package cumbre.paper;

import cumbre.common.Engine;
import cumbre.protocol.Hot;
import org.bukkit.entity.Player;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.player.PlayerSwapHandItemsEvent;
import org.bukkit.inventory.EquipmentSlot;
import org.bukkit.inventory.ItemStack;

/** The key that swaps hands, pressed with the pickaxe in the main one. */
record AbilityKey(Engine engine, TaggedItems tags, Verdicts verdicts) implements Listener {
    /** A pickaxe that is bound to another is left to {@link Equipping}. */
    @EventHandler(priority = EventPriority.HIGHEST, ignoreCancelled = true)
    void onSwapHands(PlayerSwapHandItemsEvent event) {
        Player player = event.getPlayer();
        ItemStack held = Slots.inHand(player, EquipmentSlot.HAND);
        if (tags.isPickaxe(held) && !verdicts.refuses(player, held, Hot.WIELD)) {
            event.setCancelled(true);
            engine.abilityKey(player.getUniqueId());
        }
    }
}
