package org.bukkit.event.block;

import org.bukkit.event.Cancellable;

public abstract class BlockFadeEvent extends BlockEvent implements Cancellable {}
