package org.bukkit;

public class Location {
    public Location(World world, double x, double y, double z, float yaw, float pitch) {}

    public float getYaw() {
        throw new UnsupportedOperationException();
    }

    public float getPitch() {
        throw new UnsupportedOperationException();
    }

    public double getX() {
        throw new UnsupportedOperationException();
    }

    public double getY() {
        throw new UnsupportedOperationException();
    }

    public double getZ() {
        throw new UnsupportedOperationException();
    }
}
