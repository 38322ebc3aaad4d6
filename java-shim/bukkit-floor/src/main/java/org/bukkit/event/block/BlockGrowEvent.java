package org.bukkit.event.block;

import org.bukkit.event.Cancellable;

public abstract class BlockGrowEvent extends BlockEvent implements Cancellable {}
