package org.bukkit.event.block;

import org.bukkit.event.Cancellable;
import org.bukkit.inventory.ItemStack;

public abstract class BlockCookEvent extends BlockEvent implements Cancellable {
    public abstract ItemStack getSource();
}
