package cumbre.minestom;

import cumbre.common.Engine;
import cumbre.protocol.Foe;
import java.util.List;
import net.minestom.server.entity.LivingEntity;
import net.minestom.server.entity.Player;
import net.minestom.server.entity.attribute.Attribute;
import net.minestom.server.entity.damage.Damage;
import net.minestom.server.event.Event;
import net.minestom.server.event.EventNode;
import net.minestom.server.event.entity.EntityDamageEvent;
import net.minestom.server.event.entity.EntityDeathEvent;
import org.jspecify.annotations.Nullable;

/** Tells the engine of each mob that a player kills, and of a boss's wounds and death. */
record Kills(Engine engine) {
    /** {@code outcomes} comes after everything that changes damage. */
    void listen(EventNode<Event> outcomes) {
        outcomes.addListener(EntityDamageEvent.class, event -> wounded(event.getEntity(), event.getDamage()));
        outcomes.addListener(EntityDeathEvent.class, event -> {
            if (event.getEntity() instanceof LivingEntity victim) {
                died(victim);
            }
        });
    }

    private void wounded(LivingEntity victim, Damage blow) {
        Foe foe = foeOf(victim);
        if (foe != null && blow.getAttacker() instanceof Player attacker) {
            engine.puppets().wounded(foe, attacker.getUuid(), Math.min(blow.getAmount(), victim.getHealth()));
        }
    }

    private void died(LivingEntity victim) {
        Foe foe = foeOf(victim);
        Damage blow = victim.getLastDamageSource();
        if (foe != null) {
            engine.puppets().felled(foe, victim.getAttributeValue(Attribute.MAX_HEALTH));
        } else if (blow != null
                && blow.getAttacker() instanceof Player killer
                && GameNames.isMob(victim.getEntityType())) {
            // Minestom has neither working spawners nor spawn eggs, so no mob is farmed.
            engine.killed(killer.getUuid(), GameNames.of(victim.getEntityType()), false);
        }
    }

    /** Minestom's entities have no scoreboard tags, so none is marked. */
    private @Nullable Foe foeOf(LivingEntity mob) {
        return engine.puppets().foe(mob.getUuid(), List.of());
    }
}
