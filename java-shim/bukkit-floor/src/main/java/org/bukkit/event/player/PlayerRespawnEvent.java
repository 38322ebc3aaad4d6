package org.bukkit.event.player;

public abstract class PlayerRespawnEvent extends PlayerEvent {}
