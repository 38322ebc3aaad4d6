package org.bukkit.attribute;

public interface Attribute {
    Attribute MAX_HEALTH = null;

    Attribute MOVEMENT_SPEED = null;

    Attribute SCALE = null;
}
