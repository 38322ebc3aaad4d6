package org.bukkit.event.block;

import org.bukkit.entity.Entity;
import org.bukkit.event.Cancellable;
import org.jspecify.annotations.Nullable;

public abstract class BlockReceiveGameEvent extends BlockEvent implements Cancellable {

    public abstract @Nullable Entity getEntity();
}
