package org.bukkit.event.server;

import org.bukkit.event.Event;

public abstract class ServerLoadEvent extends Event {}
