package org.bukkit.event.block;

import org.bukkit.entity.Entity;

public abstract class EntityBlockFormEvent extends BlockFormEvent {
    public abstract Entity getEntity();
}
