package org.bukkit.persistence;

import org.bukkit.NamespacedKey;
import org.jspecify.annotations.Nullable;

public interface PersistentDataContainer {
    boolean has(NamespacedKey key);

    <P, C> C getOrDefault(NamespacedKey key, PersistentDataType<P, C> type, C absent);

    <P, C> void set(NamespacedKey key, PersistentDataType<P, C> type, C value);

    void remove(NamespacedKey key);

    <P, C> @Nullable C get(NamespacedKey key, PersistentDataType<P, C> type);
}
