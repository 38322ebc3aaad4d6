package org.bukkit;

public interface Chunk {}
