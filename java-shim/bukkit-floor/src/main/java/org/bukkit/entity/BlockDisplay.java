package org.bukkit.entity;

import org.bukkit.block.data.BlockData;

public interface BlockDisplay extends Entity {
    void setBlock(BlockData block);
}
