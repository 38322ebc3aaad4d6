package org.bukkit.event.block;

public enum Action {
    RIGHT_CLICK_BLOCK,
    RIGHT_CLICK_AIR
}
