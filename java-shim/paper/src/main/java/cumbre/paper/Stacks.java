package cumbre.paper;

import cumbre.common.DrawnItem;
import cumbre.common.Texts;
import java.util.Objects;
import org.bukkit.inventory.ItemStack;
import org.bukkit.inventory.meta.ItemMeta;

/** Makes the server's item for one that the engine describes. */
record Stacks(GameNames names, TaggedItems tags, Bonds bonds) {
    ItemStack of(DrawnItem item) {
        var stack = new ItemStack(names.material(item.material()), 1);
        if (item.isPlain()) {
            return stack;
        }
        ItemMeta meta = Objects.requireNonNull(stack.getItemMeta(), "Air cannot hold data");
        if (item.name() != null) {
            meta.setDisplayName(Texts.legacy(item.name()));
        }
        if (!item.lore().isEmpty()) {
            meta.setLore(item.lore().stream().map(Texts::legacy).toList());
        }
        for (var enchantment : item.enchantments()) {
            meta.addEnchant(names.enchantment(enchantment.name), Byte.toUnsignedInt(enchantment.level), true);
        }
        meta.setUnbreakable(item.unbreakable());
        if (item.model() != null) {
            meta.setCustomModelData(item.model());
        }
        if (item.tag() != null) {
            tags.mark(meta, item.tag());
        }
        stack.setItemMeta(meta);
        if (item.bond() != null) {
            bonds.bind(stack, item.bond());
        }
        return stack;
    }
}
