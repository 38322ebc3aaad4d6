package org.bukkit.event.entity;

import org.bukkit.event.Cancellable;

public abstract class EntityCombustEvent extends EntityEvent implements Cancellable {}
