package org.bukkit.event.entity;

public abstract class EntityCombustByBlockEvent extends EntityCombustEvent {}
