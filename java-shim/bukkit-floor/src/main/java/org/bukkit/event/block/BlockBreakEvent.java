package org.bukkit.event.block;

import org.bukkit.entity.Player;
import org.bukkit.event.Cancellable;

public abstract class BlockBreakEvent extends BlockEvent implements Cancellable {
    public abstract Player getPlayer();

    public abstract void setDropItems(boolean drop);

    public abstract void setExpToDrop(int experience);
}
