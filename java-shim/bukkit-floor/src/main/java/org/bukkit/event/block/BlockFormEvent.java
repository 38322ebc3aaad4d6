package org.bukkit.event.block;

public abstract class BlockFormEvent extends BlockGrowEvent {}
