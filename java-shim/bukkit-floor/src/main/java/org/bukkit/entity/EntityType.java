package org.bukkit.entity;

public enum EntityType {
    PLAYER;

    public boolean isAlive() {
        throw new UnsupportedOperationException();
    }
}
