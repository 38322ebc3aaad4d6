package org.bukkit.event.player;

import org.bukkit.block.Block;

public abstract class PlayerBedEnterEvent extends PlayerEvent {
    public abstract Block getBed();

    public abstract BedEnterResult getBedEnterResult();

    public abstract Result useBed();

    public abstract void setUseBed(Result useBed);

    public enum BedEnterResult {
        NOT_SAFE
    }
}
