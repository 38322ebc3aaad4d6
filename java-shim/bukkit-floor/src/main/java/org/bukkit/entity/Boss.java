package org.bukkit.entity;

import org.bukkit.boss.BossBar;
import org.jspecify.annotations.Nullable;

public interface Boss extends Entity {
    @Nullable
    BossBar getBossBar();
}
