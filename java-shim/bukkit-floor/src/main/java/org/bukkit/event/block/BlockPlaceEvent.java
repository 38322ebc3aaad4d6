package org.bukkit.event.block;

import org.bukkit.entity.Player;
import org.bukkit.event.Cancellable;
import org.bukkit.inventory.ItemStack;

public abstract class BlockPlaceEvent extends BlockEvent implements Cancellable {
    public abstract Player getPlayer();

    public abstract ItemStack getItemInHand();
}
