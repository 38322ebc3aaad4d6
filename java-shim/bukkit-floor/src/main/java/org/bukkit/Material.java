package org.bukkit;

import org.bukkit.block.data.BlockData;

public enum Material {
    COMPOSTER,
    DISPENSER,
    FLOWER_POT;

    public boolean isLegacy() {
        throw new UnsupportedOperationException();
    }

    public boolean isBlock() {
        throw new UnsupportedOperationException();
    }

    public boolean isItem() {
        throw new UnsupportedOperationException();
    }

    public int getMaxStackSize() {
        throw new UnsupportedOperationException();
    }

    public BlockData createBlockData() {
        throw new UnsupportedOperationException();
    }

    public boolean isInteractable() {
        throw new UnsupportedOperationException();
    }

    public short getMaxDurability() {
        throw new UnsupportedOperationException();
    }

    public boolean isSolid() {
        throw new UnsupportedOperationException();
    }
}
