package org.bukkit.event.enchantment;

import org.bukkit.entity.Player;
import org.bukkit.event.Cancellable;
import org.bukkit.event.inventory.InventoryEvent;
import org.bukkit.inventory.ItemStack;

public abstract class EnchantItemEvent extends InventoryEvent implements Cancellable {
    public abstract Player getEnchanter();

    public abstract ItemStack getItem();
}
