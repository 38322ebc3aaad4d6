package org.bukkit.entity;

public interface AbstractArrow extends Projectile {
    PickupStatus getPickupStatus();

    enum PickupStatus {
        ALLOWED
    }

    int getPierceLevel();
}
