package org.bukkit.event.entity;

import org.bukkit.entity.Entity;
import org.bukkit.event.Cancellable;

public abstract class EntityMountEvent extends EntityEvent implements Cancellable {
    public abstract Entity getMount();
}
