package org.bukkit.entity;

public interface Bat extends Mob {

    void setAwake(boolean awake);
}
