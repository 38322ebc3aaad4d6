package cumbre.paper;

import cumbre.common.TaggedItem;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.bukkit.NamespacedKey;
import org.bukkit.entity.Player;
import org.bukkit.inventory.Inventory;
import org.bukkit.inventory.ItemStack;
import org.bukkit.inventory.meta.ItemMeta;
import org.bukkit.persistence.PersistentDataType;
import org.bukkit.plugin.Plugin;
import org.jspecify.annotations.Nullable;

/** The engine's items in players' inventories. A dead player's is left alone: its drops are already being counted. */
final class TaggedItems {
    private final Fork fork;
    private final GameNames names;
    private final NamespacedKey key;

    TaggedItems(Plugin plugin, Fork fork, GameNames names) {
        this.fork = fork;
        this.names = names;
        this.key = new NamespacedKey(plugin, "item");
    }

    @Nullable
    String tag(@Nullable ItemStack stack) {
        return stack == null ? null : fork.storedText(stack, key);
    }

    boolean isTagged(@Nullable ItemStack stack) {
        return tag(stack) != null;
    }

    boolean deliver(Player player, TaggedItem item) {
        return !player.isDead() && player.getInventory().addItem(stack(item)).isEmpty();
    }

    boolean take(Player player, String tag, int usedSlot) {
        if (player.isDead()) {
            return false;
        }
        Inventory inventory = player.getInventory();
        OptionalInt found = IntStream.concat(IntStream.of(usedSlot), IntStream.range(0, inventory.getSize()))
                .filter(slot -> slot >= 0 && slot < inventory.getSize() && tag.equals(tag(inventory.getItem(slot))))
                .findFirst();
        if (found.isPresent()) {
            int slot = found.getAsInt();
            inventory.setItem(slot, lessOne(Objects.requireNonNull(inventory.getItem(slot))));
            return true;
        }
        ItemStack carried = player.getItemOnCursor();
        if (tag.equals(tag(carried))) {
            player.setItemOnCursor(lessOne(carried));
            return true;
        }
        return false;
    }

    private ItemStack stack(TaggedItem item) {
        var stack = new ItemStack(names.material(item.material()), 1);
        ItemMeta meta = Objects.requireNonNull(stack.getItemMeta(), "Air cannot hold a tag");
        Icons.dress(meta, item.name(), item.lore(), true);
        meta.getPersistentDataContainer().set(key, PersistentDataType.STRING, item.tag());
        stack.setItemMeta(meta);
        return stack;
    }

    private static @Nullable ItemStack lessOne(ItemStack stack) {
        if (stack.getAmount() == 1) {
            return null;
        }
        stack.setAmount(stack.getAmount() - 1);
        return stack;
    }
}
