package org.bukkit.event.entity;

import org.bukkit.entity.LivingEntity;

public abstract class CreatureSpawnEvent extends EntityEvent {
    public abstract LivingEntity getEntity();

    public abstract SpawnReason getSpawnReason();

    public enum SpawnReason {
        SPAWNER,
        TRIAL_SPAWNER,
        SPAWNER_EGG,
        DISPENSE_EGG
    }
}
