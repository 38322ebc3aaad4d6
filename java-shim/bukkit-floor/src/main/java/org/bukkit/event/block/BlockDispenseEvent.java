package org.bukkit.event.block;

import org.bukkit.event.Cancellable;

public abstract class BlockDispenseEvent extends BlockEvent implements Cancellable {}
