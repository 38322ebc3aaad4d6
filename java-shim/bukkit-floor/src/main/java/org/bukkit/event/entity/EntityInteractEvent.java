package org.bukkit.event.entity;

import org.bukkit.event.Cancellable;

public abstract class EntityInteractEvent extends EntityEvent implements Cancellable {}
