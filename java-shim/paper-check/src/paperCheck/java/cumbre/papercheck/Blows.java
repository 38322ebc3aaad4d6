package cumbre.papercheck;

import com.google.common.base.Function;
import java.util.EnumMap;
import java.util.Map;
import org.bukkit.damage.DamageSource;
import org.bukkit.damage.DamageType;
import org.bukkit.entity.Entity;
import org.bukkit.entity.LivingEntity;
import org.bukkit.entity.Player;
import org.bukkit.event.entity.EntityDamageByEntityEvent;
import org.bukkit.event.entity.EntityDamageEvent;
import org.bukkit.event.entity.EntityDamageEvent.DamageCause;
import org.bukkit.event.entity.EntityDamageEvent.DamageModifier;

/** Fires the events of damage. Only {@link #deal} changes anyone's health. */
final class Blows {
    private Blows() {}

    static EntityDamageEvent strike(Entity attacker, Entity victim, double damage) {
        return hit(attacker, attacker, victim, DamageCause.ENTITY_ATTACK, damage);
    }

    /** The only constructor that is not marked for removal takes every one of the server's damage modifiers. */
    @SuppressWarnings("removal")
    static EntityDamageEvent hit(Entity attacker, Entity weapon, Entity victim, DamageCause cause, double damage) {
        var source = DamageSource.builder(DamageType.GENERIC)
                .withCausingEntity(attacker)
                .withDirectEntity(weapon)
                .build();
        var event = new EntityDamageByEntityEvent(weapon, victim, cause, source, damage);
        event.callEvent();
        return event;
    }

    /** What a server does when a plugin damages an entity, but for armor. */
    @SuppressWarnings("removal")
    static void deal(LivingEntity victim, double damage, DamageSource source) {
        boolean isInvulnerable = victim.getNoDamageTicks() > victim.getMaximumNoDamageTicks() / 2;
        var event = new EntityDamageByEntityEvent(
                source.getDirectEntity(), victim, DamageCause.ENTITY_ATTACK, source, damage);
        if ((isInvulnerable && damage <= victim.getLastDamage()) || !event.callEvent()) {
            return;
        }
        victim.setNoDamageTicks(victim.getMaximumNoDamageTicks());
        victim.setLastDamage(event.getDamage());
        if (source.getCausingEntity() instanceof Player attacker) {
            victim.setKiller(attacker);
        }
        victim.setHealth(Math.max(0, victim.getHealth() - event.getFinalDamage()));
    }

    /** With no attacker, and halved by {@code protection}. */
    static EntityDamageEvent befall(Entity victim, DamageCause cause, double damage, DamageModifier protection) {
        var amounts = new EnumMap<>(Map.of(DamageModifier.BASE, damage, protection, -damage / 2));
        Map<DamageModifier, Function<? super Double, Double>> rules =
                Map.of(DamageModifier.BASE, base -> 0.0, protection, base -> -base / 2);
        var event = new EntityDamageEvent(
                victim, cause, DamageSource.builder(DamageType.GENERIC).build(), amounts, rules);
        event.callEvent();
        return event;
    }
}
