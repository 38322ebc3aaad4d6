package org.bukkit.event.entity;

import org.bukkit.entity.Entity;
import org.bukkit.event.Cancellable;
import org.bukkit.inventory.EquipmentSlot;
import org.bukkit.inventory.ItemStack;
import org.jspecify.annotations.Nullable;

public abstract class EntityShootBowEvent extends EntityEvent implements Cancellable {
    public abstract @Nullable ItemStack getConsumable();

    public abstract Entity getProjectile();

    public abstract EquipmentSlot getHand();
}
