package org.bukkit.event.player;

import org.bukkit.entity.Item;
import org.bukkit.event.Cancellable;

public abstract class PlayerPickupArrowEvent extends PlayerEvent implements Cancellable {
    public abstract Item getItem();
}
