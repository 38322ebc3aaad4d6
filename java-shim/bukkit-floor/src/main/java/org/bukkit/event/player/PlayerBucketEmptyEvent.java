package org.bukkit.event.player;

public abstract class PlayerBucketEmptyEvent extends PlayerBucketEvent {}
