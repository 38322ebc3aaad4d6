package org.bukkit.persistence;

public interface PersistentDataType<P, C> {
    PersistentDataType<Byte, Boolean> BOOLEAN = null;

    PersistentDataType<Double, Double> DOUBLE = null;

    PersistentDataType<String, String> STRING = null;

    PersistentDataType<long[], long[]> LONG_ARRAY = null;
}
