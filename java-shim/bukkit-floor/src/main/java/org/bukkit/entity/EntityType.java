package org.bukkit.entity;

import org.jspecify.annotations.Nullable;

public enum EntityType {
    PLAYER;

    public boolean isAlive() {
        throw new UnsupportedOperationException();
    }

    public @Nullable Class<? extends Entity> getEntityClass() {
        throw new UnsupportedOperationException();
    }
}
