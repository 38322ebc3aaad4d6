package org.bukkit.event.block;

import org.bukkit.event.Cancellable;

public abstract class LeavesDecayEvent extends BlockEvent implements Cancellable {}
