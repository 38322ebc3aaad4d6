package org.bukkit.event.inventory;

import org.bukkit.entity.HumanEntity;

public abstract class InventoryCloseEvent extends InventoryEvent {
    public abstract HumanEntity getPlayer();
}
