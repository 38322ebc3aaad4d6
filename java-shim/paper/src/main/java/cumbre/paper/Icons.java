package cumbre.paper;

import cumbre.common.Menu;
import cumbre.common.Texts;
import java.util.List;
import net.kyori.adventure.text.Component;
import org.bukkit.inventory.ItemFlag;
import org.bukkit.inventory.ItemStack;
import org.bukkit.inventory.meta.ItemMeta;

/** Makes the items that stand for a menu's buttons. */
record Icons(GameNames names) {
    ItemStack[] lay(List<Menu.Icon> icons, int slots) {
        var contents = new ItemStack[slots];
        icons.forEach(icon -> contents[icon.slot()] = stack(icon));
        return contents;
    }

    private static void dress(ItemMeta meta, Component name, List<Component> lore, boolean glint) {
        meta.setDisplayName(Texts.legacy(name));
        meta.setLore(lore.stream().map(Texts::legacy).toList());
        meta.setEnchantmentGlintOverride(glint);
        meta.addItemFlags(ItemFlag.HIDE_ATTRIBUTES);
    }

    private ItemStack stack(Menu.Icon icon) {
        var stack = new ItemStack(names.material(icon.item()), 1);
        ItemMeta meta = stack.getItemMeta();
        // Air has none.
        if (meta != null) {
            dress(meta, icon.name(), icon.lore(), icon.glint());
            stack.setItemMeta(meta);
        }
        return stack;
    }
}
