package org.bukkit.event.player;

import org.bukkit.entity.Entity;

public abstract class PlayerShowEntityEvent extends PlayerEvent {

    public abstract Entity getEntity();
}
