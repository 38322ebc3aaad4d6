package org.bukkit.event.hanging;

import org.bukkit.entity.Player;
import org.bukkit.event.Cancellable;
import org.bukkit.event.Event;
import org.bukkit.inventory.ItemStack;
import org.jspecify.annotations.Nullable;

public abstract class HangingPlaceEvent extends Event implements Cancellable {
    public abstract @Nullable Player getPlayer();

    public abstract @Nullable ItemStack getItemStack();
}
