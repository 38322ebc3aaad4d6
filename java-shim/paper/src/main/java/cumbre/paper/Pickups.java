package cumbre.paper;

import cumbre.protocol.Hot;
import org.bukkit.entity.ItemFrame;
import org.bukkit.entity.Player;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.entity.EntityDamageByEntityEvent;
import org.bukkit.event.entity.EntityPickupItemEvent;
import org.bukkit.event.player.PlayerArmorStandManipulateEvent;
import org.bukkit.event.player.PlayerPickupArrowEvent;

/** Each way in which a bound item leaves the world for someone's hands. */
record Pickups(Verdicts verdicts) implements Listener {
    @EventHandler(priority = EventPriority.LOWEST, ignoreCancelled = true)
    void onItem(EntityPickupItemEvent event) {
        event.setCancelled(verdicts.refuses(event.getEntity(), event.getItem().getItemStack(), Hot.HANDLE));
    }

    /** Tridents too. */
    @EventHandler(priority = EventPriority.LOWEST, ignoreCancelled = true)
    void onArrow(PlayerPickupArrowEvent event) {
        event.setCancelled(verdicts.refuses(event.getPlayer(), event.getItem().getItemStack(), Hot.HANDLE));
    }

    @EventHandler(priority = EventPriority.LOWEST, ignoreCancelled = true)
    void onArmorStand(PlayerArmorStandManipulateEvent event) {
        event.setCancelled(verdicts.refuses(event.getPlayer(), event.getArmorStandItem(), Hot.HANDLE));
    }

    @EventHandler(priority = EventPriority.LOWEST, ignoreCancelled = true)
    void onFrame(EntityDamageByEntityEvent event) {
        event.setCancelled(event.getEntity() instanceof ItemFrame frame
                && event.getDamageSource().getCausingEntity() instanceof Player player
                && verdicts.refuses(player, frame.getItem(), Hot.HANDLE));
    }
}
