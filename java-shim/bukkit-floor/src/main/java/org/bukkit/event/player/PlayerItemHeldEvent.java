package org.bukkit.event.player;

import org.bukkit.event.Cancellable;

public abstract class PlayerItemHeldEvent extends PlayerEvent implements Cancellable {
    public abstract int getNewSlot();
}
