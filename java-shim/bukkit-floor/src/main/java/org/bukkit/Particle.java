package org.bukkit;

public enum Particle {
    FLAME;

    public Class<?> getDataType() {
        return Void.class;
    }
}
