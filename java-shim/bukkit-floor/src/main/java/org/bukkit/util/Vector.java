package org.bukkit.util;

public class Vector {

    public Vector setX(double x) {
        throw new UnsupportedOperationException();
    }

    public Vector setY(double y) {
        throw new UnsupportedOperationException();
    }

    public Vector setZ(double z) {
        throw new UnsupportedOperationException();
    }
}
