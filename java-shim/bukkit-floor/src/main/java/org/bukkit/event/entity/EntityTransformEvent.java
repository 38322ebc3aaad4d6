package org.bukkit.event.entity;

import java.util.List;
import org.bukkit.entity.Entity;

public abstract class EntityTransformEvent extends EntityEvent {
    public abstract List<Entity> getTransformedEntities();
}
