package org.bukkit.event.entity;

import org.bukkit.entity.Entity;
import org.bukkit.event.Cancellable;
import org.jspecify.annotations.Nullable;

public abstract class EntityTargetEvent extends EntityEvent implements Cancellable {
    public abstract @Nullable Entity getTarget();

    public abstract void setTarget(Entity target);

    public abstract TargetReason getReason();

    public enum TargetReason {
        TARGET_ATTACKED_ENTITY
    }
}
