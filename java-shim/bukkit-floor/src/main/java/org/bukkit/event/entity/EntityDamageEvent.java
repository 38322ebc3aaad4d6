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
        THORNS
    }
}
