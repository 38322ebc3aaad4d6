package cumbre.paper;

import cumbre.common.Armor;
import cumbre.protocol.Hot;
import org.bukkit.NamespacedKey;
import org.bukkit.inventory.ItemFlag;
import org.bukkit.inventory.ItemStack;
import org.bukkit.inventory.meta.ItemMeta;
import org.bukkit.persistence.PersistentDataType;
import org.bukkit.plugin.Plugin;
import org.jspecify.annotations.Nullable;

/** The tag by which the engine knows its own items. */
final class TaggedItems {
    private final Fork fork;
    private final NamespacedKey key;

    TaggedItems(Plugin plugin, Fork fork) {
        this.fork = fork;
        this.key = new NamespacedKey(plugin, "item");
    }

    @Nullable
    String tag(@Nullable ItemStack stack) {
        return stack == null ? null : fork.stored(stack, key, PersistentDataType.STRING);
    }

    boolean isTagged(@Nullable ItemStack stack) {
        return tag(stack) != null;
    }

    boolean isPickaxe(@Nullable ItemStack stack) {
        return Hot.PICKAXE_TAG.equals(tag(stack));
    }

    boolean isArmor(@Nullable ItemStack stack) {
        String tag = tag(stack);
        return tag != null && Armor.isPiece(tag);
    }

    /** It glints, and its lore is all that it says of itself. */
    void mark(ItemMeta meta, String tag) {
        meta.getPersistentDataContainer().set(key, PersistentDataType.STRING, tag);
        meta.setEnchantmentGlintOverride(true);
        meta.addItemFlags(ItemFlag.HIDE_ATTRIBUTES, ItemFlag.HIDE_ENCHANTS, ItemFlag.HIDE_UNBREAKABLE);
    }
}
