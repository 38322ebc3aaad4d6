package org.bukkit.event.player;

public abstract class PlayerQuitEvent extends PlayerEvent {}
