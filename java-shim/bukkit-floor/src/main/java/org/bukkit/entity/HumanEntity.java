package org.bukkit.entity;

import org.bukkit.GameMode;
import org.bukkit.inventory.Inventory;
import org.bukkit.inventory.InventoryView;
import org.bukkit.inventory.ItemStack;
import org.bukkit.inventory.PlayerInventory;
import org.jspecify.annotations.Nullable;

public interface HumanEntity extends LivingEntity {
    GameMode getGameMode();

    PlayerInventory getInventory();

    InventoryView getOpenInventory();

    @Nullable
    InventoryView openInventory(Inventory inventory);

    void closeInventory();

    ItemStack getItemOnCursor();

    void setItemOnCursor(@Nullable ItemStack stack);

    boolean isBlocking();
}
