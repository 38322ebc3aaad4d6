package org.bukkit.event.player;

import org.bukkit.inventory.ItemStack;

public abstract class PlayerArmorStandManipulateEvent extends PlayerInteractEntityEvent {
    public abstract ItemStack getArmorStandItem();
}
