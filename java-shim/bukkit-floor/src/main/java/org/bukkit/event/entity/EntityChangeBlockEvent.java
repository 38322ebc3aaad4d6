package org.bukkit.event.entity;

import org.bukkit.block.Block;
import org.bukkit.event.Cancellable;

public abstract class EntityChangeBlockEvent extends EntityEvent implements Cancellable {
    public abstract Block getBlock();
}
