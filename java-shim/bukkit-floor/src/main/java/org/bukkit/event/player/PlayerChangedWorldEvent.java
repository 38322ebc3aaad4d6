package org.bukkit.event.player;

public abstract class PlayerChangedWorldEvent extends PlayerEvent {}
