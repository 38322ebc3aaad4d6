package org.bukkit.event.player;

public abstract class PlayerInteractAtEntityEvent extends PlayerInteractEntityEvent {}
