package org.bukkit.event;

public abstract class Event {
    public enum Result {
        DENY
    }

    public abstract HandlerList getHandlers();
}
