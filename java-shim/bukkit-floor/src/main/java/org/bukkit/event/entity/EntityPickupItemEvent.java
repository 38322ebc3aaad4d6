package org.bukkit.event.entity;

import org.bukkit.entity.Item;
import org.bukkit.event.Cancellable;

public abstract class EntityPickupItemEvent extends EntityEvent implements Cancellable {
    public abstract Item getItem();
}
