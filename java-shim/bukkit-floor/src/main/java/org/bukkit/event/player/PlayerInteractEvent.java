package org.bukkit.event.player;

import org.bukkit.block.Block;
import org.bukkit.event.Cancellable;
import org.bukkit.event.block.Action;
import org.bukkit.inventory.EquipmentSlot;
import org.bukkit.inventory.ItemStack;
import org.jspecify.annotations.Nullable;

public abstract class PlayerInteractEvent extends PlayerEvent implements Cancellable {
    public abstract Action getAction();

    public abstract @Nullable EquipmentSlot getHand();

    public abstract @Nullable ItemStack getItem();

    public abstract Result useItemInHand();

    public abstract void setUseItemInHand(Result verdict);

    public abstract @Nullable Block getClickedBlock();
}
