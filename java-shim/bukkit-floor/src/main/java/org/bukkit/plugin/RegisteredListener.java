package org.bukkit.plugin;

public class RegisteredListener {}
