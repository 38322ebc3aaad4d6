package org.bukkit.inventory.meta;

import java.util.List;
import org.bukkit.enchantments.Enchantment;
import org.bukkit.inventory.ItemFlag;
import org.bukkit.persistence.PersistentDataContainer;
import org.jspecify.annotations.Nullable;

public interface ItemMeta {
    void setDisplayName(String name);

    void setLore(List<String> lines);

    void setEnchantmentGlintOverride(Boolean glint);

    void addItemFlags(ItemFlag... flags);

    PersistentDataContainer getPersistentDataContainer();

    @Nullable
    List<String> getLore();

    boolean addEnchant(Enchantment enchantment, int level, boolean pastItsHighest);

    void setUnbreakable(boolean unbreakable);

    void setCustomModelData(@Nullable Integer model);

    /** Not on Spigot: for the paperonly package alone. The lines are the server's components, which the plugin cannot name. */
    @Nullable
    List<Object> lore();

    /** Not on Spigot: for the paperonly package alone. */
    void lore(List<?> lines);
}
