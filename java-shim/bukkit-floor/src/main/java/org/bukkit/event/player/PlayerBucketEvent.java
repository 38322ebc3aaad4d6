package org.bukkit.event.player;

import org.bukkit.block.Block;
import org.bukkit.event.Cancellable;

public abstract class PlayerBucketEvent extends PlayerEvent implements Cancellable {
    public abstract Block getBlock();
}
