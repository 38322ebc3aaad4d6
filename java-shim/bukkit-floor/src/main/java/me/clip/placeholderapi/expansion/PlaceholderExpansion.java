package me.clip.placeholderapi.expansion;

import java.util.List;
import org.bukkit.OfflinePlayer;
import org.jspecify.annotations.Nullable;

public abstract class PlaceholderExpansion {
    public abstract String getIdentifier();

    public abstract String getAuthor();

    public abstract String getVersion();

    public List<String> getPlaceholders() {
        throw new UnsupportedOperationException();
    }

    public boolean persist() {
        throw new UnsupportedOperationException();
    }

    public boolean register() {
        throw new UnsupportedOperationException();
    }

    public boolean unregister() {
        throw new UnsupportedOperationException();
    }

    public @Nullable String onRequest(@Nullable OfflinePlayer player, String name) {
        throw new UnsupportedOperationException();
    }
}
