package cumbre.paper;

import cumbre.common.Engine;
import cumbre.common.Puppet;
import cumbre.common.Wire;
import cumbre.protocol.Foe;
import cumbre.protocol.Role;
import org.bukkit.entity.Entity;
import org.bukkit.entity.LivingEntity;
import org.bukkit.entity.Player;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.entity.EntityDamageByEntityEvent;
import org.bukkit.event.entity.EntityDamageEvent.DamageCause;
import org.jspecify.annotations.Nullable;

/** The blows that bosses deal and take. Their deaths are among the {@link Kills}. */
record BossFights(Engine engine) implements Listener {
    /** Before {@link Hits}, which takes this for the raw damage. */
    @EventHandler(priority = EventPriority.LOWEST, ignoreCancelled = true)
    void onAttack(EntityDamageByEntityEvent event) {
        Entity attacker = event.getDamageSource().getCausingEntity();
        Puppet puppet = attacker == null ? null : engine.puppets().of(attacker.getUniqueId());
        if (puppet != null && puppet.role() instanceof Role.Boss boss && event.getCause() != DamageCause.THORNS) {
            event.setDamage(Wire.number(boss.damage));
        }
    }

    @EventHandler(priority = EventPriority.MONITOR, ignoreCancelled = true)
    void onWound(EntityDamageByEntityEvent event) {
        if (event.getDamageSource().getCausingEntity() instanceof Player attacker
                && event.getEntity() instanceof LivingEntity victim) {
            Foe foe = foe(engine, victim);
            if (foe != null && engine.view(attacker.getUniqueId()) != null) {
                double lost = Math.clamp(event.getFinalDamage(), 0, victim.getHealth());
                engine.puppets().wounded(foe, attacker.getUniqueId(), lost);
            }
        }
    }

    /** Another plugin's boss can be a stand-in player, but never a real one. */
    static @Nullable Foe foe(Engine engine, LivingEntity mob) {
        return mob instanceof Player && engine.view(mob.getUniqueId()) != null
                ? null
                : engine.puppets().foe(mob.getUniqueId(), mob.getScoreboardTags());
    }
}
