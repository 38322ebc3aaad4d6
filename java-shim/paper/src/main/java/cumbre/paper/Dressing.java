package cumbre.paper;

import cumbre.common.Armor;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Player;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.block.BlockDispenseArmorEvent;
import org.bukkit.event.entity.PlayerDeathEvent;
import org.bukkit.event.inventory.InventoryClickEvent;
import org.bukkit.event.inventory.InventoryDragEvent;
import org.bukkit.event.player.PlayerInteractEvent;
import org.bukkit.event.player.PlayerRespawnEvent;

/** Whatever can change a player's armor. Cancelled events count, since a plugin may cancel one and move the item itself. */
record Dressing(Armor armor) implements Listener {
    @EventHandler(priority = EventPriority.MONITOR)
    void onClick(InventoryClickEvent event) {
        notice(event.getWhoClicked());
    }

    @EventHandler(priority = EventPriority.MONITOR)
    void onDrag(InventoryDragEvent event) {
        notice(event.getWhoClicked());
    }

    @EventHandler(priority = EventPriority.MONITOR)
    void onUse(PlayerInteractEvent event) {
        if (ItemUses.isRightClick(event) && event.getItem() != null) {
            notice(event.getPlayer());
        }
    }

    @EventHandler(priority = EventPriority.MONITOR)
    void onDispense(BlockDispenseArmorEvent event) {
        notice(event.getTargetEntity());
    }

    @EventHandler(priority = EventPriority.MONITOR)
    void onDeath(PlayerDeathEvent event) {
        notice(event.getEntity());
    }

    @EventHandler(priority = EventPriority.MONITOR)
    void onRespawn(PlayerRespawnEvent event) {
        notice(event.getPlayer());
    }

    void notice(Entity wearer) {
        if (wearer instanceof Player player) {
            armor.mayChange(player.getUniqueId());
        }
    }
}
