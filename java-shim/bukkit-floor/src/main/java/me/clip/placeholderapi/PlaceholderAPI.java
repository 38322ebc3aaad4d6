package me.clip.placeholderapi;

import org.bukkit.OfflinePlayer;

public final class PlaceholderAPI {
    public static String setPlaceholders(OfflinePlayer player, String text) {
        throw new UnsupportedOperationException();
    }
}
