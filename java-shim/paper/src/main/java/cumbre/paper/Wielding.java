package cumbre.paper;

import cumbre.common.Engine;
import cumbre.common.PetCombat;
import cumbre.protocol.Hot;
import org.bukkit.entity.AbstractArrow;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Player;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.entity.EntityDamageByEntityEvent;
import org.bukkit.event.entity.EntityDamageEvent;
import org.bukkit.event.entity.EntityDamageEvent.DamageCause;
import org.bukkit.event.entity.EntityDamageEvent.DamageModifier;
import org.bukkit.event.entity.EntityResurrectEvent;
import org.bukkit.event.entity.EntityShootBowEvent;
import org.bukkit.event.entity.EntityToggleGlideEvent;
import org.bukkit.event.player.PlayerInteractAtEntityEvent;
import org.bukkit.event.player.PlayerInteractEntityEvent;
import org.bukkit.event.player.PlayerInteractEvent;
import org.bukkit.event.player.PlayerItemConsumeEvent;
import org.bukkit.inventory.EquipmentSlot;
import org.bukkit.inventory.ItemStack;

/** Each use of a bound item that is worn or held. Refusals come first, so that no other plugin acts on the item. */
record Wielding(Verdicts verdicts, Gear gear, PetCombat combat, Schedule schedule) implements Listener {
    /** A click on air arrives cancelled. */
    @EventHandler(priority = EventPriority.LOWEST)
    void onClick(PlayerInteractEvent event) {
        if (event.getHand() != null && gear.refusesHand(event.getPlayer(), event.getHand())) {
            event.setCancelled(true);
        }
    }

    @EventHandler(priority = EventPriority.LOWEST, ignoreCancelled = true)
    void onEntityClick(PlayerInteractEntityEvent event) {
        event.setCancelled(gear.refusesHand(event.getPlayer(), event.getHand()));
    }

    /** An event of its own on older servers, and the only one for an armor stand. */
    @EventHandler(priority = EventPriority.LOWEST, ignoreCancelled = true)
    void onAimedClick(PlayerInteractAtEntityEvent event) {
        onEntityClick(event);
    }

    @EventHandler(priority = EventPriority.LOWEST, ignoreCancelled = true)
    void onAttack(EntityDamageByEntityEvent event) {
        event.setCancelled(event.getCause() != DamageCause.THORNS
                && event.getDamager() instanceof Player attacker
                && schedule.owns(attacker)
                && !combat.isStriking(event.getEntity().getUniqueId())
                && gear.refusesHand(attacker, EquipmentSlot.HAND));
    }

    @EventHandler(priority = EventPriority.LOWEST, ignoreCancelled = true)
    void onEat(PlayerItemConsumeEvent event) {
        event.setCancelled(gear.refusesHand(event.getPlayer(), event.getHand()));
    }

    @EventHandler(priority = EventPriority.LOWEST, ignoreCancelled = true)
    void onTotem(EntityResurrectEvent event) {
        event.setCancelled(event.getEntity() instanceof Player player && gear.refusesHand(player, event.getHand()));
    }

    @EventHandler(priority = EventPriority.LOWEST, ignoreCancelled = true)
    void onGlide(EntityToggleGlideEvent event) {
        event.setCancelled(event.isGliding()
                && event.getEntity() instanceof Player player
                && gear.refusesSlot(player, Slots.CHEST));
    }

    /** The server has already worked out the protection, and does so again whenever a plugin sets the damage. */
    @EventHandler(priority = EventPriority.HIGHEST, ignoreCancelled = true)
    void onHurt(EntityDamageEvent event) {
        if (!(event.getEntity() instanceof Player victim)) {
            return;
        }
        if (gear.refusesArmor(victim)) {
            undo(event, DamageModifier.HARD_HAT);
            undo(event, DamageModifier.ARMOR);
            undo(event, DamageModifier.MAGIC);
        }
        if (victim.isBlocking() && gear.refusesHands(victim)) {
            undo(event, DamageModifier.BLOCKING);
        }
    }

    /** Last, since it gives back the ammunition, which the server took before the event. */
    @EventHandler(priority = EventPriority.HIGHEST, ignoreCancelled = true)
    void onShoot(EntityShootBowEvent event) {
        if (!(event.getEntity() instanceof Player archer)) {
            return;
        }
        ItemStack ammunition = event.getConsumable();
        int verdict = verdicts.on(archer, ammunition, Hot.WIELD);
        event.setCancelled(gear.refusesHand(archer, event.getHand()) || Engine.denied(verdict));
        if (!event.isCancelled() || ammunition == null || isFree(event.getProjectile())) {
            return;
        }
        if (Engine.falls(verdict)) {
            Gear.drop(archer, ammunition.clone());
        } else {
            Gear.pocket(archer, ammunition.clone());
        }
    }

    /** As with Infinity, or in creative mode. */
    private static boolean isFree(Entity projectile) {
        return projectile instanceof AbstractArrow arrow
                && arrow.getPickupStatus() != AbstractArrow.PickupStatus.ALLOWED;
    }

    private static void undo(EntityDamageEvent event, DamageModifier protection) {
        if (event.isApplicable(protection)) {
            event.setDamage(protection, 0);
        }
    }
}
