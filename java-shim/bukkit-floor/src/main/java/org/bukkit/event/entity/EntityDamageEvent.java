package org.bukkit.event.entity;

import org.bukkit.damage.DamageSource;
import org.bukkit.event.Cancellable;

public abstract class EntityDamageEvent extends EntityEvent implements Cancellable {
    public abstract DamageCause getCause();

    public abstract DamageSource getDamageSource();

    public abstract double getDamage();

    public abstract void setDamage(double damage);

    public enum DamageCause {
        ENTITY_ATTACK,
        ENTITY_SWEEP_ATTACK,
        PROJECTILE,
        MAGIC,
        POISON,
        WITHER,
        DRAGON_BREATH,
        SONIC_BOOM,
        THORNS
    }

    public abstract double getFinalDamage();

    public abstract boolean isApplicable(DamageModifier modifier);

    public abstract void setDamage(DamageModifier modifier, double damage);

    public enum DamageModifier {
        HARD_HAT,
        BLOCKING,
        ARMOR,
        MAGIC
    }
}
