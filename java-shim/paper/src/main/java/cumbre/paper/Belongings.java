package cumbre.paper;

import cumbre.common.DrawnBond;
import cumbre.common.DrawnItem;
import cumbre.protocol.Pile;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.bukkit.entity.Player;
import org.bukkit.inventory.Inventory;
import org.bukkit.inventory.ItemStack;
import org.jspecify.annotations.Nullable;

/** What the engine does to a player's inventory. A dead player's is left alone: its drops are already being counted. */
record Belongings(GameNames names, TaggedItems tags, Bonds bonds, Stacks stacks) {
    void give(Player player, String item, int count) {
        add(player, new ItemStack(names.material(item), 1), count);
    }

    boolean deliver(Player player, DrawnItem item, int count) {
        ItemStack one = stacks.of(item);
        if (player.isDead() || room(player.getInventory(), one) < count) {
            return false;
        }
        add(player, one, count);
        return true;
    }

    boolean has(Player player, String tag) {
        return slotsWith(player.getInventory(), tag).findAny().isPresent()
                || tag.equals(tags.tag(player.getItemOnCursor()));
    }

    boolean take(Player player, String tag, int usedSlot) {
        if (player.isDead()) {
            return false;
        }
        Inventory inventory = player.getInventory();
        int[] found = slotsWith(inventory, tag).toArray();
        if (found.length > 0) {
            int slot = Arrays.binarySearch(found, usedSlot) >= 0 ? usedSlot : found[0];
            inventory.setItem(slot, lessOne(Objects.requireNonNull(inventory.getItem(slot))));
            return true;
        }
        ItemStack carried = player.getItemOnCursor();
        if (tag.equals(tags.tag(carried))) {
            player.setItemOnCursor(lessOne(carried));
            return true;
        }
        return false;
    }

    /** A bond that staff or an addon put on it stays. */
    void rewrite(Player player, DrawnItem item) {
        if (player.isDead() || item.tag() == null) {
            return;
        }
        Inventory inventory = player.getInventory();
        slotsWith(inventory, item.tag()).forEach(slot -> {
            ItemStack old = Objects.requireNonNull(inventory.getItem(slot));
            ItemStack fresh = stacks.of(item);
            if (item.bond() == null) {
                bonds.copy(old, fresh);
            }
            fresh.setAmount(old.getAmount());
            if (!fresh.equals(old)) {
                inventory.setItem(slot, fresh);
            }
        });
    }

    boolean bind(Player player, DrawnBond bond) {
        int slot = player.getInventory().getHeldItemSlot();
        ItemStack held = player.getInventory().getItem(slot);
        if (player.isDead() || !bonds.bind(held, bond)) {
            return false;
        }
        player.getInventory().setItem(slot, held);
        return true;
    }

    List<Pile> collect(Player player, List<String> items) {
        var counts = new LinkedHashMap<String, Integer>();
        Inventory inventory = player.getInventory();
        for (int slot = 0; slot < Slots.STORAGE && !player.isDead(); slot++) {
            ItemStack stack = inventory.getItem(slot);
            if (stack != null && items.contains(GameNames.of(stack.getType())) && isPlain(stack)) {
                counts.merge(GameNames.of(stack.getType()), stack.getAmount(), Integer::sum);
                inventory.setItem(slot, null);
            }
        }
        return counts.entrySet().stream()
                .map(pile -> new Pile(pile.getKey(), pile.getValue()))
                .toList();
    }

    private IntStream slotsWith(Inventory inventory, String tag) {
        return IntStream.range(0, inventory.getSize()).filter(slot -> tag.equals(tags.tag(inventory.getItem(slot))));
    }

    private static boolean isPlain(ItemStack stack) {
        return stack.equals(new ItemStack(stack.getType(), stack.getAmount()));
    }

    private static int room(Inventory inventory, ItemStack one) {
        int room = 0;
        for (int slot = 0; slot < Slots.STORAGE; slot++) {
            ItemStack there = inventory.getItem(slot);
            if (there == null) {
                room += one.getMaxStackSize();
            } else if (there.isSimilar(one)) {
                room += Math.max(0, one.getMaxStackSize() - there.getAmount());
            }
        }
        return room;
    }

    private static void add(Player player, ItemStack one, int count) {
        int fullStack = one.getMaxStackSize();
        for (int left = count; left > 0; left -= fullStack) {
            ItemStack stack = one.clone();
            stack.setAmount(Math.min(left, fullStack));
            Gear.pocket(player, stack);
        }
    }

    private static @Nullable ItemStack lessOne(ItemStack stack) {
        if (stack.getAmount() == 1) {
            return null;
        }
        stack.setAmount(stack.getAmount() - 1);
        return stack;
    }
}
