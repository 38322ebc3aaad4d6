package org.bukkit.event.entity;

import org.bukkit.entity.Entity;
import org.bukkit.event.Cancellable;
import org.bukkit.event.HandlerList;

public class EntityRegainHealthEvent extends EntityEvent implements Cancellable {

    public EntityRegainHealthEvent(Entity entity, double amount, RegainReason reason) {}

    public double getAmount() {
        throw new UnsupportedOperationException();
    }

    @Override
    public Entity getEntity() {
        throw new UnsupportedOperationException();
    }

    @Override
    public boolean isCancelled() {
        throw new UnsupportedOperationException();
    }

    @Override
    public void setCancelled(boolean cancelled) {}

    @Override
    public HandlerList getHandlers() {
        throw new UnsupportedOperationException();
    }

    public enum RegainReason {
        MAGIC
    }
}
