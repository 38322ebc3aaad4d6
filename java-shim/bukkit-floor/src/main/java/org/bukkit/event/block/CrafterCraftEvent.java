package org.bukkit.event.block;

import org.bukkit.event.Cancellable;

public abstract class CrafterCraftEvent extends BlockEvent implements Cancellable {}
