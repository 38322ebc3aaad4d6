package org.bukkit.event.player;

public abstract class PlayerLocaleChangeEvent extends PlayerEvent {}
