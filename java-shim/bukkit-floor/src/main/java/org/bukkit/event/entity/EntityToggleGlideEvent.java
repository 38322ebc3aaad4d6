package org.bukkit.event.entity;

import org.bukkit.event.Cancellable;

public abstract class EntityToggleGlideEvent extends EntityEvent implements Cancellable {
    public abstract boolean isGliding();
}
