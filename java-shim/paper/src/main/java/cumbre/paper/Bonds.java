package cumbre.paper;

import cumbre.common.DrawnBond;
import cumbre.common.Texts;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import org.bukkit.NamespacedKey;
import org.bukkit.inventory.ItemStack;
import org.bukkit.inventory.meta.ItemMeta;
import org.bukkit.persistence.PersistentDataType;
import org.bukkit.plugin.Plugin;
import org.jspecify.annotations.Nullable;

/** The bond as an item stores it: three longs, and the line of lore that tells of them. */
final class Bonds {
    /** A server may write the same colours with other codes. */
    private static final Pattern CODE = Pattern.compile("§.");

    private final Fork fork;
    private final NamespacedKey bondKey;
    private final NamespacedKey lineKey;

    Bonds(Plugin plugin, Fork fork) {
        this.fork = fork;
        this.bondKey = new NamespacedKey(plugin, "bond");
        this.lineKey = new NamespacedKey(plugin, "bond_lore");
    }

    long @Nullable [] of(@Nullable ItemStack stack) {
        return stack == null ? null : fork.stored(stack, bondKey, PersistentDataType.LONG_ARRAY);
    }

    /** In place of any bond that it has. False for an empty stack. */
    boolean bind(@Nullable ItemStack stack, DrawnBond bond) {
        return stack != null && write(stack, bond.stored(), Texts.legacy(bond.lore()));
    }

    void copy(ItemStack from, ItemStack to) {
        long[] bond = of(from);
        String line = line(from);
        if (bond != null && line != null) {
            write(to, bond, line);
        }
    }

    /** Whether {@code result} has the bond of {@code input}, and still shows it if that did. */
    boolean survives(ItemStack input, ItemStack result) {
        return Arrays.equals(of(input), of(result)) && (isShown(result) || !isShown(input));
    }

    private boolean write(ItemStack stack, long[] bond, String line) {
        ItemMeta meta = stack.getItemMeta();
        if (meta == null) {
            return false;
        }
        fork.replaceLoreLine(meta, position(lore(meta), line(stack)), line);
        meta.getPersistentDataContainer().set(bondKey, PersistentDataType.LONG_ARRAY, bond);
        meta.getPersistentDataContainer().set(lineKey, PersistentDataType.STRING, line);
        return stack.setItemMeta(meta);
    }

    private boolean isShown(ItemStack stack) {
        ItemMeta meta = stack.getItemMeta();
        return meta != null && position(lore(meta), line(stack)) >= 0;
    }

    private @Nullable String line(ItemStack stack) {
        return fork.stored(stack, lineKey, PersistentDataType.STRING);
    }

    private static List<String> lore(ItemMeta meta) {
        return Objects.requireNonNullElse(meta.getLore(), List.of());
    }

    private static int position(List<String> lore, @Nullable String line) {
        return line == null ? -1 : lore.stream().map(Bonds::plain).toList().lastIndexOf(plain(line));
    }

    private static String plain(String line) {
        return CODE.matcher(line).replaceAll("");
    }
}
