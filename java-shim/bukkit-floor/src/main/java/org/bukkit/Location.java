package org.bukkit;

import org.bukkit.block.Block;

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

    public Location add(double x, double y, double z) {
        throw new UnsupportedOperationException();
    }

    public int getBlockX() {
        throw new UnsupportedOperationException();
    }

    public int getBlockZ() {
        throw new UnsupportedOperationException();
    }

    public Block getBlock() {
        throw new UnsupportedOperationException();
    }
}
