package org.bukkit.entity;

import org.jspecify.annotations.Nullable;

public interface Mob extends LivingEntity {

    void setAware(boolean aware);

    @Nullable
    LivingEntity getTarget();

    void setTarget(LivingEntity target);
}
