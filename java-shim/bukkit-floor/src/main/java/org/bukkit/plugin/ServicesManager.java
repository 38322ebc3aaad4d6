package org.bukkit.plugin;

import java.util.Collection;

public interface ServicesManager {
    <T> void register(Class<T> service, T provider, Plugin plugin, ServicePriority priority);

    void unregister(Class<?> service, Object provider);

    <T> Collection<RegisteredServiceProvider<T>> getRegistrations(Class<T> service);
}
