package org.bukkit.event.entity;

import org.bukkit.event.Cancellable;

public abstract class EntityDropItemEvent extends EntityEvent implements Cancellable {}
