package org.bukkit.event.block;

import java.util.List;
import org.bukkit.block.BlockState;

public abstract class BlockFertilizeEvent extends BlockEvent {
    public abstract List<BlockState> getBlocks();
}
