package org.bukkit.entity;

import java.util.UUID;
import org.bukkit.Location;
import org.bukkit.World;
import org.bukkit.command.CommandSender;
import org.bukkit.persistence.PersistentDataContainer;
import org.bukkit.util.BoundingBox;

public interface Entity extends CommandSender {
    UUID getUniqueId();

    EntityType getType();

    World getWorld();

    Location getLocation();

    BoundingBox getBoundingBox();

    PersistentDataContainer getPersistentDataContainer();

    boolean hasMetadata(String key);

    boolean teleport(Location to);

    boolean eject();

    boolean isDead();
}
