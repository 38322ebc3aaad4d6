package com.destroystokyo.paper.event.player;

import org.bukkit.event.player.PlayerEvent;

/** Not on Spigot: for the paperonly package alone. */
public abstract class PlayerArmorChangeEvent extends PlayerEvent {}
