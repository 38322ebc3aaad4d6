package org.bukkit.inventory.meta;

import java.util.List;
import org.bukkit.inventory.ItemFlag;
import org.bukkit.persistence.PersistentDataContainer;

public interface ItemMeta {
    void setDisplayName(String name);

    void setLore(List<String> lines);

    void setEnchantmentGlintOverride(Boolean glint);

    void addItemFlags(ItemFlag... flags);

    PersistentDataContainer getPersistentDataContainer();
}
