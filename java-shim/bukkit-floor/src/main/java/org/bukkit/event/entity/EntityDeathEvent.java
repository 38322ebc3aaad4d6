package org.bukkit.event.entity;

import org.bukkit.entity.LivingEntity;

public abstract class EntityDeathEvent extends EntityEvent {
    public abstract LivingEntity getEntity();
}
