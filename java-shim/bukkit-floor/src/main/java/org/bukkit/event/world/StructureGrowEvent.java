package org.bukkit.event.world;

import java.util.List;
import org.bukkit.block.BlockState;

public abstract class StructureGrowEvent extends WorldEvent {
    public abstract List<BlockState> getBlocks();
}
