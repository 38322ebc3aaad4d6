package org.bukkit.event.world;

public abstract class WorldUnloadEvent extends WorldEvent {}
