package cumbre.minestom;

import cumbre.common.Engine;
import cumbre.common.PlayerView;
import cumbre.protocol.Hot;
import net.minestom.server.entity.Entity;
import net.minestom.server.entity.LivingEntity;
import net.minestom.server.entity.Player;
import net.minestom.server.entity.damage.Damage;
import net.minestom.server.entity.damage.DamageType;
import net.minestom.server.entity.damage.EntityProjectileDamage;
import net.minestom.server.event.Event;
import net.minestom.server.event.EventNode;
import net.minestom.server.event.entity.EntityDamageEvent;
import net.minestom.server.event.entity.EntityDeathEvent;
import org.jspecify.annotations.Nullable;

/** Puts each attack to the engine, and tells it of each mob that a player kills. */
record Combat(Engine engine) {
    void listen(EventNode<Event> events) {
        events.addListener(EntityDamageEvent.class, this::hit);
        events.addListener(EntityDeathEvent.class, event -> died(event.getEntity()));
    }

    private void hit(EntityDamageEvent event) {
        Damage damage = event.getDamage();
        Entity attacker = damage.getAttacker();
        if (attacker == null || damage.getType().equals(DamageType.THORNS)) {
            return;
        }
        double dealt = engine.hit(viewOf(attacker), viewOf(event.getEntity()), kindOf(damage), damage.getAmount());
        if (Engine.dodged(dealt)) {
            event.setCancelled(true);
        } else {
            damage.setAmount((float) dealt);
        }
    }

    private void died(Entity victim) {
        Damage blow = victim instanceof LivingEntity living ? living.getLastDamageSource() : null;
        if (blow != null && blow.getAttacker() instanceof Player killer && GameNames.isMob(victim.getEntityType())) {
            // Minestom has neither working spawners nor spawn eggs, so no mob is farmed.
            engine.killed(killer.getUuid(), GameNames.of(victim.getEntityType()), false);
        }
    }

    private static int kindOf(Damage damage) {
        if (damage instanceof EntityProjectileDamage) {
            return Hot.PROJECTILE;
        }
        return damage.getSource() instanceof LivingEntity ? Hot.MELEE : Hot.INDIRECT;
    }

    private @Nullable PlayerView viewOf(Entity entity) {
        return entity instanceof Player ? engine.view(entity.getUuid()) : null;
    }
}
