package org.bukkit.event.world;

public abstract class WorldLoadEvent extends WorldEvent {}
