package org.bukkit.event.entity;

import org.bukkit.entity.Player;
import org.bukkit.event.Cancellable;
import org.bukkit.inventory.EquipmentSlot;
import org.jspecify.annotations.Nullable;

public abstract class EntityPlaceEvent extends EntityEvent implements Cancellable {
    public abstract @Nullable Player getPlayer();

    public abstract EquipmentSlot getHand();
}
