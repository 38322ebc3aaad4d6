package org.bukkit.event.player;

import org.bukkit.entity.Entity;
import org.bukkit.event.Cancellable;
import org.bukkit.inventory.EquipmentSlot;

public abstract class PlayerInteractEntityEvent extends PlayerEvent implements Cancellable {
    public abstract EquipmentSlot getHand();

    public abstract Entity getRightClicked();
}
