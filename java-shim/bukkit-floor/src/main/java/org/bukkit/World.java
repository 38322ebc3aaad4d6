package org.bukkit;

import java.util.Collection;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.bukkit.block.Block;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Item;
import org.bukkit.entity.Player;
import org.bukkit.inventory.ItemStack;
import org.bukkit.plugin.Plugin;

public interface World {
    String getName();

    int getMinHeight();

    int getMaxHeight();

    Block getBlockAt(int x, int y, int z);

    List<Player> getPlayers();

    Item dropItem(Location at, ItemStack stack);

    boolean addPluginChunkTicket(int x, int z, Plugin plugin);

    boolean removePluginChunkTicket(int x, int z, Plugin plugin);

    /** Not on Spigot: for the paperonly package alone. */
    CompletableFuture<Chunk> getChunkAtAsync(int x, int z);

    boolean isChunkLoaded(int x, int z);

    Difficulty getDifficulty();

    <T extends Entity> T spawn(Location at, Class<T> kind, boolean randomized, Consumer<? super T> beforeAdding);

    void spawnParticle(Particle particle, Location at, int count, double x, double y, double z, double speed);

    void playSound(Location at, String sound, float volume, float pitch);

    Collection<Entity> getNearbyEntities(Location around, double x, double y, double z);
}
