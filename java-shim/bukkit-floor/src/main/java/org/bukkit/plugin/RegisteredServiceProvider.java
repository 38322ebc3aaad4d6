package org.bukkit.plugin;

public class RegisteredServiceProvider<T> {
    public T getProvider() {
        throw new UnsupportedOperationException();
    }

    public Plugin getPlugin() {
        throw new UnsupportedOperationException();
    }
}
