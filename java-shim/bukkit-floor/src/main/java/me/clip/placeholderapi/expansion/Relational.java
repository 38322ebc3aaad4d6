package me.clip.placeholderapi.expansion;

import org.bukkit.entity.Player;
import org.jspecify.annotations.Nullable;

public interface Relational {
    @Nullable
    String onPlaceholderRequest(@Nullable Player one, @Nullable Player two, String name);
}
