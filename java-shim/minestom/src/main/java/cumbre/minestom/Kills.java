package cumbre.minestom;

import cumbre.common.Engine;
import cumbre.protocol.Foe;
import java.util.List;
import java.util.UUID;
import net.minestom.server.entity.LivingEntity;
import net.minestom.server.entity.Player;
import net.minestom.server.entity.attribute.Attribute;
import net.minestom.server.entity.damage.Damage;
import net.minestom.server.event.entity.EntityDamageEvent;
import net.minestom.server.event.entity.EntityDeathEvent;
import net.minestom.server.tag.Tag;
import org.jspecify.annotations.Nullable;

/** Tells the engine of each mob that a player kills, and of a boss's wounds and death. */
record Kills(Engine engine) {
    /** As in vanilla, a mob that burns or withers away is the kill of a player who hurt it this lately. */
    private static final int TICKS_OF_CREDIT = 100;

    private static final Tag<Credit> CREDIT = Tag.Transient("cumbre:credit");

    private record Credit(UUID player, long until) {}

    /** {@code outcomes} comes after everything that changes damage. */
    void listen(Listeners outcomes) {
        outcomes.addListener(EntityDamageEvent.class, event -> wounded(event.getEntity(), event.getDamage()));
        outcomes.addListener(EntityDeathEvent.class, event -> {
            if (event.getEntity() instanceof LivingEntity victim) {
                died(victim);
            }
        });
    }

    private void wounded(LivingEntity victim, Damage blow) {
        if (!(blow.getAttacker() instanceof Player attacker)) {
            return;
        }
        victim.setTag(CREDIT, new Credit(attacker.getUuid(), victim.getAliveTicks() + TICKS_OF_CREDIT));
        Foe foe = foeOf(victim);
        if (foe != null) {
            engine.puppets().wounded(foe, attacker.getUuid(), Math.min(blow.getAmount(), victim.getHealth()));
        }
    }

    private void died(LivingEntity victim) {
        Foe foe = foeOf(victim);
        Credit credit = victim.getTag(CREDIT);
        if (foe != null) {
            engine.puppets().felled(foe, victim.getAttributeValue(Attribute.MAX_HEALTH));
        } else if (credit != null
                && victim.getAliveTicks() <= credit.until
                && GameNames.isMob(victim.getEntityType())) {
            // Minestom has neither working spawners nor spawn eggs, so no mob is farmed.
            engine.killed(credit.player, GameNames.of(victim.getEntityType()), false);
        }
    }

    /** Minestom's entities have no scoreboard tags, so none is marked. */
    private @Nullable Foe foeOf(LivingEntity mob) {
        return engine.puppets().foe(mob.getUuid(), List.of());
    }
}
