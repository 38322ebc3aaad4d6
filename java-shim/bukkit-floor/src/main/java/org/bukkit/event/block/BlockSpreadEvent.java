package org.bukkit.event.block;

public abstract class BlockSpreadEvent extends BlockFormEvent {}
