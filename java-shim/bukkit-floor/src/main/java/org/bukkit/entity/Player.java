package org.bukkit.entity;

import java.util.UUID;
import net.md_5.bungee.api.ChatMessageType;
import net.md_5.bungee.api.chat.BaseComponent;
import org.bukkit.Location;
import org.bukkit.OfflinePlayer;
import org.bukkit.plugin.Plugin;

public interface Player extends HumanEntity, OfflinePlayer {
    UUID getUniqueId();

    String getName();

    String getLocale();

    boolean isOnline();

    boolean isHealthScaled();

    void setHealthScaled(boolean scaled);

    double getHealthScale();

    void setHealthScale(double scale);

    void sendTitle(String title, String subtitle, int fadeIn, int stay, int fadeOut);

    void playSound(Location at, String sound, float volume, float pitch);

    void updateCommands();

    Spigot spigot();

    class Spigot {
        public void sendMessage(ChatMessageType position, BaseComponent... parts) {}
    }

    boolean isSneaking();

    void showEntity(Plugin plugin, Entity entity);

    void hideEntity(Plugin plugin, Entity entity);

    boolean canSee(Player other);
}
