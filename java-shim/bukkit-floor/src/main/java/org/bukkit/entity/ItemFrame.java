package org.bukkit.entity;

public interface ItemFrame extends Entity {}
