package org.bukkit.entity;

public interface Projectile extends Entity {}
