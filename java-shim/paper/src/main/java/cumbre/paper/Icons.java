package cumbre.paper;

import cumbre.common.Menu;
import cumbre.common.Texts;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import net.kyori.adventure.text.Component;
import org.bukkit.inventory.ItemFlag;
import org.bukkit.inventory.ItemStack;
import org.bukkit.inventory.meta.ItemMeta;

/** Makes the items that stand for a menu's buttons. */
record Icons(GameNames names) {
    /** An icon, with the item that was made for it. */
    record Button(Menu.Icon icon, ItemStack stack) {}

    /** By slot. The server parses each line of a new item, so those of {@code before} that look the same are kept. */
    Map<Integer, Button> lay(List<Menu.Icon> icons, Map<Integer, Button> before) {
        var buttons = new HashMap<Integer, Button>();
        for (Menu.Icon icon : icons) {
            Button old = before.get(icon.slot());
            buttons.put(icon.slot(), old != null && old.icon().equals(icon) ? old : new Button(icon, stack(icon)));
        }
        return buttons;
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
