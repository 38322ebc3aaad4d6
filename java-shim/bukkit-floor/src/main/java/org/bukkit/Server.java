package org.bukkit;

import io.papermc.paper.threadedregions.scheduler.GlobalRegionScheduler;
import io.papermc.paper.threadedregions.scheduler.RegionScheduler;
import java.util.Collection;
import java.util.List;
import java.util.UUID;
import org.bukkit.boss.BarColor;
import org.bukkit.boss.BarFlag;
import org.bukkit.boss.BarStyle;
import org.bukkit.boss.BossBar;
import org.bukkit.command.CommandMap;
import org.bukkit.command.CommandSender;
import org.bukkit.command.ConsoleCommandSender;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Player;
import org.bukkit.inventory.Inventory;
import org.bukkit.inventory.InventoryHolder;
import org.bukkit.plugin.PluginManager;
import org.bukkit.plugin.ServicesManager;
import org.bukkit.scheduler.BukkitScheduler;
import org.jspecify.annotations.Nullable;

public interface Server {
    PluginManager getPluginManager();

    ServicesManager getServicesManager();

    BukkitScheduler getScheduler();

    ConsoleCommandSender getConsoleSender();

    Collection<? extends Player> getOnlinePlayers();

    List<World> getWorlds();

    boolean isPrimaryThread();

    boolean dispatchCommand(CommandSender sender, String line);

    Inventory createInventory(@Nullable InventoryHolder holder, int slots, String title);

    /** Not on Spigot: for the paperonly package alone. */
    CommandMap getCommandMap();

    BossBar createBossBar(String title, BarColor color, BarStyle style, BarFlag... flags);

    OfflinePlayer getOfflinePlayer(UUID id);

    <T extends Keyed> @Nullable Registry<T> getRegistry(Class<T> kind);

    @Nullable
    Player getPlayer(UUID id);

    /** Not on Spigot: for the paperonly package alone. */
    GlobalRegionScheduler getGlobalRegionScheduler();

    /** Not on Spigot: for the paperonly package alone. */
    RegionScheduler getRegionScheduler();

    /** Not on Spigot: for the paperonly package alone. */
    boolean isGlobalTickThread();

    /** Not on Spigot: for the paperonly package alone. */
    boolean isOwnedByCurrentRegion(Entity entity);

    /** Not on Spigot: for the paperonly package alone. */
    boolean isOwnedByCurrentRegion(World world, int minChunkX, int minChunkZ, int maxChunkX, int maxChunkZ);

    /** Not on Spigot: for the paperonly package alone. */
    boolean isStopping();
}
