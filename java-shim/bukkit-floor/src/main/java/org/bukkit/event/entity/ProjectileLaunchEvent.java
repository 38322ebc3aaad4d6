package org.bukkit.event.entity;

import org.bukkit.entity.Projectile;
import org.bukkit.event.Cancellable;

public abstract class ProjectileLaunchEvent extends EntityEvent implements Cancellable {

    @Override
    public abstract Projectile getEntity();
}
