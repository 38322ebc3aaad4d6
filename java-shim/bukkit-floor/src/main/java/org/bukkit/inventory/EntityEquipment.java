package org.bukkit.inventory;

public interface EntityEquipment {
    void setArmorContents(ItemStack[] armor);
}
