package org.bukkit.event.block;

import org.bukkit.event.Cancellable;

public abstract class BlockBurnEvent extends BlockEvent implements Cancellable {}
