package org.bukkit.boss;

import org.bukkit.entity.Player;

public interface BossBar {
    void setTitle(String title);

    void setProgress(double progress);

    void addPlayer(Player player);

    void removeAll();

    void removePlayer(Player player);

    void setVisible(boolean visible);
}
