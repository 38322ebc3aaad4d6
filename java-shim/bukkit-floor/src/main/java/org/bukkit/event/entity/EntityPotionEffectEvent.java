package org.bukkit.event.entity;

import org.bukkit.event.Cancellable;

public abstract class EntityPotionEffectEvent extends EntityEvent implements Cancellable {}
