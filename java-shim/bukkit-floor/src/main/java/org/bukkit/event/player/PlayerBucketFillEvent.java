package org.bukkit.event.player;

public abstract class PlayerBucketFillEvent extends PlayerBucketEvent {}
