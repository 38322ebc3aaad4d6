package org.bukkit.util;

public class BoundingBox {
    public BoundingBox(double x1, double y1, double z1, double x2, double y2, double z2) {}

    @Override
    public BoundingBox clone() {
        throw new UnsupportedOperationException();
    }

    public boolean overlaps(BoundingBox other) {
        throw new UnsupportedOperationException();
    }
}
