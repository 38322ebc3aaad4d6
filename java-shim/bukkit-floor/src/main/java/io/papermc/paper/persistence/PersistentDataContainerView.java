package io.papermc.paper.persistence;

import org.bukkit.NamespacedKey;
import org.bukkit.persistence.PersistentDataType;
import org.jspecify.annotations.Nullable;

/** Not on Spigot: for the paperonly package alone. */
public interface PersistentDataContainerView {
    <P, C> @Nullable C get(NamespacedKey key, PersistentDataType<P, C> type);
}
