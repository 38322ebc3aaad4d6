package io.papermc.paper.event.player;

import org.bukkit.entity.Entity;
import org.bukkit.event.Cancellable;
import org.bukkit.event.player.PlayerEvent;

/** Not on Spigot: for the paperonly package alone. */
public abstract class PlayerTrackEntityEvent extends PlayerEvent implements Cancellable {
    public abstract Entity getEntity();
}
