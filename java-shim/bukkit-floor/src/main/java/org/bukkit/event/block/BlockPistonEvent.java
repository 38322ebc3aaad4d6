package org.bukkit.event.block;

import org.bukkit.block.BlockFace;
import org.bukkit.event.Cancellable;

public abstract class BlockPistonEvent extends BlockEvent implements Cancellable {
    public abstract BlockFace getDirection();
}
