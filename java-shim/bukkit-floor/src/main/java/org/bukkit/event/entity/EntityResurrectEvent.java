package org.bukkit.event.entity;

import org.bukkit.event.Cancellable;
import org.bukkit.inventory.EquipmentSlot;
import org.jspecify.annotations.Nullable;

public abstract class EntityResurrectEvent extends EntityEvent implements Cancellable {
    public abstract @Nullable EquipmentSlot getHand();
}
