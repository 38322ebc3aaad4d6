package org.bukkit.event.entity;

import java.util.List;
import org.bukkit.entity.Entity;
import org.bukkit.event.Cancellable;

public abstract class EntityTransformEvent extends EntityEvent implements Cancellable {
    public abstract List<Entity> getTransformedEntities();
}
