package org.bukkit.event.entity;

import org.bukkit.entity.Entity;

public abstract class EntityDamageByEntityEvent extends EntityDamageEvent {
    public abstract Entity getDamager();
}
