package org.bukkit.event.player;

import java.util.UUID;
import org.bukkit.event.Event;

public abstract class AsyncPlayerPreLoginEvent extends Event {
    public abstract UUID getUniqueId();

    public abstract String getName();

    public abstract Result getLoginResult();

    public enum Result {
        ALLOWED
    }
}
