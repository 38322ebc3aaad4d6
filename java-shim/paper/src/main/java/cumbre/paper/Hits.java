package cumbre.paper;

import cumbre.common.Engine;
import cumbre.common.PlayerView;
import cumbre.protocol.Hot;
import org.bukkit.entity.LivingEntity;
import org.bukkit.entity.Player;
import org.bukkit.entity.Projectile;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.entity.EntityDamageByEntityEvent;
import org.bukkit.event.entity.EntityDamageEvent.DamageCause;
import org.jspecify.annotations.Nullable;

/** Runs for every hit on the server, so it allocates nothing. */
record Hits(Engine engine) implements Listener {
    @EventHandler(priority = EventPriority.HIGH, ignoreCancelled = true)
    void onHit(EntityDamageByEntityEvent event) {
        if (!(event.getEntity() instanceof LivingEntity victim)
                || !(event.getDamageSource().getCausingEntity() instanceof LivingEntity attacker)) {
            return;
        }
        // A pet's strike names its owner, and has none of their stats.
        PlayerView attackerView = engine.petCombat().isStriking(victim.getUniqueId()) ? null : view(attacker);
        PlayerView victimView = view(victim);
        if (attackerView == null && victimView == null) {
            return;
        }
        double raw = event.getDamage();
        // Spigot reports even the hits that it is about to ignore. They get no roll for a crit or a dodge.
        if (Invulnerability.absorbs(victim, raw)) {
            event.setCancelled(true);
            return;
        }
        double damage = engine.hit(attackerView, victimView, kind(event, attacker), raw);
        if (Engine.spared(damage)) {
            // Invulnerability would let an ally's blows shield the victim from everyone else's.
            event.setCancelled(true);
        } else if (Engine.dodged(damage)) {
            event.setCancelled(true);
            Invulnerability.start(victim, raw);
        } else if (Invulnerability.absorbs(victim, damage)) {
            // Paper compared the raw damage with the last hit's scaled damage, and would deal this one in full.
            event.setCancelled(true);
        } else if (damage != raw) {
            event.setDamage(damage);
        }
    }

    /** Null for a mob, and for an NPC, who is a player that never joined. */
    private @Nullable PlayerView view(LivingEntity fighter) {
        return fighter instanceof Player player ? engine.view(player.getUniqueId()) : null;
    }

    private static int kind(EntityDamageByEntityEvent event, LivingEntity attacker) {
        DamageCause cause = event.getCause();
        if (cause == DamageCause.THORNS) {
            return Hot.THORNS;
        }
        if (cause == DamageCause.ENTITY_SWEEP_ATTACK) {
            return Hot.SWEEP;
        }
        if (cause == DamageCause.PROJECTILE
                || (cause == DamageCause.MAGIC && event.getDamager() instanceof Projectile)) {
            return Hot.PROJECTILE;
        }
        // A lingering cloud and an evoker's fangs are reported as entity attacks too.
        return cause == DamageCause.ENTITY_ATTACK && attacker.equals(event.getDamager()) ? Hot.MELEE : Hot.INDIRECT;
    }
}
