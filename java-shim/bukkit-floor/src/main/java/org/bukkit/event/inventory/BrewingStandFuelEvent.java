package org.bukkit.event.inventory;

import org.bukkit.event.Cancellable;
import org.bukkit.event.block.BlockEvent;
import org.bukkit.inventory.ItemStack;

public abstract class BrewingStandFuelEvent extends BlockEvent implements Cancellable {
    public abstract ItemStack getFuel();
}
