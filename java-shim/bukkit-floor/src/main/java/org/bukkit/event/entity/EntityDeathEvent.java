package org.bukkit.event.entity;

import java.util.List;
import org.bukkit.entity.LivingEntity;
import org.bukkit.inventory.ItemStack;

public abstract class EntityDeathEvent extends EntityEvent {
    public abstract LivingEntity getEntity();

    public abstract List<ItemStack> getDrops();

    public abstract void setDroppedExp(int experience);
}
