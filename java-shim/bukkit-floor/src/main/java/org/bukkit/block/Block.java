package org.bukkit.block;

import org.bukkit.Material;
import org.bukkit.World;
import org.bukkit.block.data.BlockData;

public interface Block {
    World getWorld();

    int getX();

    int getY();

    int getZ();

    Material getType();

    Block getRelative(BlockFace face);

    BlockData getBlockData();

    void setBlockData(BlockData data, boolean physics);

    BlockState getState();

    /** Not on Spigot: for the paperonly package alone. */
    BlockState getState(boolean snapshot);
}
