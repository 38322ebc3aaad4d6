package org.bukkit.event.block;

import org.bukkit.block.Block;
import org.bukkit.event.Cancellable;

public abstract class BlockFromToEvent extends BlockEvent implements Cancellable {
    public abstract Block getToBlock();
}
