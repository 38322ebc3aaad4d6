package org.bukkit.event.entity;

import java.util.List;
import org.bukkit.block.Block;

public abstract class EntityExplodeEvent extends EntityEvent {
    public abstract List<Block> blockList();
}
