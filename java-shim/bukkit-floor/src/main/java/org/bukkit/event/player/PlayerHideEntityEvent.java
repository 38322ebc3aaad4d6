package org.bukkit.event.player;

import org.bukkit.entity.Entity;

public abstract class PlayerHideEntityEvent extends PlayerEvent {

    public abstract Entity getEntity();
}
