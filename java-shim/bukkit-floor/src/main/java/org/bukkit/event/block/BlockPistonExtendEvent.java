package org.bukkit.event.block;

import java.util.List;
import org.bukkit.block.Block;

public abstract class BlockPistonExtendEvent extends BlockPistonEvent {
    public abstract List<Block> getBlocks();
}
