package org.bukkit.event.player;

import org.bukkit.event.Cancellable;
import org.bukkit.inventory.EquipmentSlot;

public abstract class PlayerItemConsumeEvent extends PlayerEvent implements Cancellable {
    public abstract EquipmentSlot getHand();
}
