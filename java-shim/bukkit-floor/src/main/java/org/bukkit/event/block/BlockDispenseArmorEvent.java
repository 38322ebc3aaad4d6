package org.bukkit.event.block;

import org.bukkit.entity.LivingEntity;

public abstract class BlockDispenseArmorEvent extends BlockDispenseEvent {
    public abstract LivingEntity getTargetEntity();
}
