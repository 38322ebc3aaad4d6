package org.bukkit.persistence;

import org.bukkit.NamespacedKey;

public interface PersistentDataContainer {
    boolean has(NamespacedKey key);

    <P, C> C getOrDefault(NamespacedKey key, PersistentDataType<P, C> type, C absent);

    <P, C> void set(NamespacedKey key, PersistentDataType<P, C> type, C value);

    void remove(NamespacedKey key);
}
