package org.bukkit.entity;

import io.papermc.paper.threadedregions.scheduler.EntityScheduler;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import org.bukkit.Location;
import org.bukkit.Server;
import org.bukkit.World;
import org.bukkit.command.CommandSender;
import org.bukkit.persistence.PersistentDataContainer;
import org.bukkit.util.BoundingBox;
import org.bukkit.util.Vector;
import org.jspecify.annotations.Nullable;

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

    boolean isValid();

    void remove();

    boolean leaveVehicle();

    Set<String> getScoreboardTags();

    boolean addScoreboardTag(String tag);

    void setPersistent(boolean saved);

    void setVisibleByDefault(boolean visible);

    void setCustomName(String name);

    void setCustomNameVisible(boolean visible);

    void setGravity(boolean gravity);

    void setSilent(boolean silent);

    void setFallDistance(float blocks);

    /** Not on Spigot: for the paperonly package alone. */
    double getX();

    /** Not on Spigot: for the paperonly package alone. */
    double getY();

    /** Not on Spigot: for the paperonly package alone. */
    double getZ();

    /** Not on Spigot: for the paperonly package alone. */
    float getYaw();

    /** Not on Spigot: for the paperonly package alone. */
    float getPitch();

    Server getServer();

    double getWidth();

    double getHeight();

    void setVelocity(Vector velocity);

    void setRotation(float yaw, float pitch);

    int getFireTicks();

    void setFireTicks(int ticks);

    @Nullable
    String getCustomName();

    /** Not on Spigot: for the paperonly package alone. */
    EntityScheduler getScheduler();

    /** Not on Spigot: for the paperonly package alone. */
    CompletableFuture<Boolean> teleportAsync(Location to);
}
