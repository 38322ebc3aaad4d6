package io.papermc.paper.threadedregions.scheduler;

/** Not on Spigot: for the paperonly package alone. */
public interface ScheduledTask {}
