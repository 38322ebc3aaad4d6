package cumbre.papercheck;

import com.google.common.base.Function;
import java.util.EnumMap;
import java.util.Map;
import org.bukkit.damage.DamageSource;
import org.bukkit.damage.DamageType;
import org.bukkit.entity.Entity;
import org.bukkit.event.entity.EntityDamageByEntityEvent;
import org.bukkit.event.entity.EntityDamageEvent;
import org.bukkit.event.entity.EntityDamageEvent.DamageCause;
import org.bukkit.event.entity.EntityDamageEvent.DamageModifier;

/** Fires the events of damage. None of them changes anyone's health. */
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
