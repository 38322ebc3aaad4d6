package org.bukkit.event.block;

import org.bukkit.event.Cancellable;
import org.bukkit.inventory.ItemStack;

public abstract class BlockDispenseEvent extends BlockEvent implements Cancellable {
    public abstract ItemStack getItem();
}
