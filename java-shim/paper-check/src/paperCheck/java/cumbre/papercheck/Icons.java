package cumbre.papercheck;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.bukkit.ChatColor;
import org.bukkit.inventory.ItemStack;
import org.bukkit.inventory.meta.ItemMeta;

/** Reads the items in a player's window. */
final class Icons {
    private Icons() {}

    static int slotOf(Client player, String name) {
        ItemStack[] icons = player.window().getContents();
        return IntStream.range(0, icons.length)
                .filter(slot -> icons[slot] != null && textOf(icons[slot]).contains(name))
                .findFirst()
                .orElseThrow(() -> new AssertionError("No \"" + name + "\" among " + texts(player)));
    }

    static List<String> texts(Client player) {
        return Arrays.stream(player.window().getContents())
                .filter(Objects::nonNull)
                .map(Icons::textOf)
                .toList();
    }

    static String textOf(ItemStack icon) {
        ItemMeta meta = icon.getItemMeta();
        return ChatColor.stripColor(
                meta.getDisplayName() + "\n" + (meta.hasLore() ? String.join("\n", meta.getLore()) : ""));
    }
}
