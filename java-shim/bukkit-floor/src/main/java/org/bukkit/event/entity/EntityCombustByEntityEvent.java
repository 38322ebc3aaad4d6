package org.bukkit.event.entity;

public abstract class EntityCombustByEntityEvent extends EntityCombustEvent {}
