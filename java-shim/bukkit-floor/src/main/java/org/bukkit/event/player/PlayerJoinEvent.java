package org.bukkit.event.player;

public abstract class PlayerJoinEvent extends PlayerEvent {}
