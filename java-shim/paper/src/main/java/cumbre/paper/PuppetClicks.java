package cumbre.paper;

import cumbre.common.Puppet;
import cumbre.common.Puppets;
import cumbre.protocol.Role;
import org.bukkit.GameMode;
import org.bukkit.entity.Player;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.entity.EntityDamageByEntityEvent;
import org.bukkit.event.entity.EntityDamageEvent;
import org.bukkit.event.entity.EntityDamageEvent.DamageCause;
import org.bukkit.event.player.PlayerInteractAtEntityEvent;
import org.bukkit.event.player.PlayerInteractEntityEvent;
import org.jspecify.annotations.Nullable;

/**
 * Clicks on puppets, which never lead, ride, rename, tame or trade. Those that a protection plugin has cancelled count
 * too, since NPCs stand in protected places.
 */
record PuppetClicks(Puppets puppets) implements Listener {
    @EventHandler(priority = EventPriority.HIGHEST)
    void onClick(PlayerInteractEntityEvent event) {
        Puppet puppet = puppets.of(event.getRightClicked().getUniqueId());
        if (puppet != null) {
            event.setCancelled(true);
            report(event.getPlayer(), puppet);
        }
    }

    /** An event of its own on older servers. */
    @EventHandler(priority = EventPriority.HIGHEST)
    void onAimedClick(PlayerInteractAtEntityEvent event) {
        onClick(event);
    }

    /** Cancelled early, so that other plugins leave the blow alone. */
    @EventHandler(priority = EventPriority.LOWEST)
    void beforeBlow(EntityDamageEvent event) {
        shield(event);
    }

    /** Cancelled again, in case one of them allowed it. */
    @EventHandler(priority = EventPriority.HIGHEST)
    void onBlow(EntityDamageEvent event) {
        Puppet puppet = shield(event);
        if (puppet != null
                && event.getCause() != DamageCause.ENTITY_SWEEP_ATTACK
                && event instanceof EntityDamageByEntityEvent blow
                && blow.getDamager() instanceof Player player) {
            report(player, puppet);
        }
    }

    private @Nullable Puppet shield(EntityDamageEvent event) {
        Puppet puppet = puppets.of(event.getEntity().getUniqueId());
        if (puppet == null || puppet.role() instanceof Role.Boss) {
            return null;
        }
        event.setCancelled(true);
        return puppet;
    }

    private void report(Player player, Puppet puppet) {
        if (player.getGameMode() != GameMode.SPECTATOR) {
            puppets.clicked(player.getUniqueId(), puppet);
        }
    }
}
