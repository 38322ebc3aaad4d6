package org.bukkit.event.entity;

import org.bukkit.entity.Entity;
import org.bukkit.entity.Projectile;
import org.bukkit.event.Cancellable;
import org.jspecify.annotations.Nullable;

public abstract class ProjectileHitEvent extends EntityEvent implements Cancellable {

    @Override
    public abstract Projectile getEntity();

    public abstract @Nullable Entity getHitEntity();
}
