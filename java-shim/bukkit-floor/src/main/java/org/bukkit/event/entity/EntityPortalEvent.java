package org.bukkit.event.entity;

import org.bukkit.event.Cancellable;

public abstract class EntityPortalEvent extends EntityEvent implements Cancellable {}
