package org.bukkit.event.block;

import java.util.List;
import org.bukkit.block.Block;

public abstract class BlockExplodeEvent extends BlockEvent {
    public abstract List<Block> blockList();
}
