package org.bukkit.event.inventory;

import org.bukkit.event.Cancellable;
import org.bukkit.event.block.BlockEvent;
import org.bukkit.inventory.BrewerInventory;

public abstract class BrewEvent extends BlockEvent implements Cancellable {
    public abstract BrewerInventory getContents();
}
