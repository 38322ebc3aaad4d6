package org.bukkit.event.block;

import java.util.List;
import org.bukkit.block.BlockState;

public abstract class BlockMultiPlaceEvent extends BlockPlaceEvent {
    public abstract List<BlockState> getReplacedBlockStates();
}
