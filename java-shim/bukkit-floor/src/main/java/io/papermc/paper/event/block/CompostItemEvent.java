package io.papermc.paper.event.block;

import org.bukkit.event.block.BlockEvent;
import org.bukkit.inventory.ItemStack;

/** Not on Spigot: for the paperonly package alone. */
public abstract class CompostItemEvent extends BlockEvent {
    public abstract ItemStack getItem();

    public abstract void setWillRaiseLevel(boolean raises);
}
