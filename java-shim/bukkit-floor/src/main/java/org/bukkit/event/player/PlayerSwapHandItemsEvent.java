package org.bukkit.event.player;

import org.bukkit.event.Cancellable;
import org.bukkit.inventory.ItemStack;
import org.jspecify.annotations.Nullable;

public abstract class PlayerSwapHandItemsEvent extends PlayerEvent implements Cancellable {
    public abstract @Nullable ItemStack getMainHandItem();

    public abstract @Nullable ItemStack getOffHandItem();
}
