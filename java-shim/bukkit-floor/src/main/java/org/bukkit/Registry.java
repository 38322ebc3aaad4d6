package org.bukkit;

public interface Registry<T extends Keyed> extends Iterable<T> {}
