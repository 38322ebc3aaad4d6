package cumbre.minestom;

import cumbre.common.DrawnBond;
import cumbre.common.DrawnItem;
import cumbre.protocol.Enchantment;
import java.util.ArrayList;
import java.util.List;
import net.kyori.adventure.nbt.BinaryTag;
import net.kyori.adventure.nbt.LongArrayBinaryTag;
import net.kyori.adventure.nbt.StringBinaryTag;
import net.kyori.adventure.text.Component;
import net.minestom.server.component.DataComponents;
import net.minestom.server.item.ItemStack;
import net.minestom.server.item.component.CustomData;
import net.minestom.server.item.component.EnchantmentList;
import net.minestom.server.tag.Tag;
import org.jspecify.annotations.Nullable;

/** How Cumbre's items, tags and bonds are written in a stack. */
final class ItemStacks {
    private static final String TAG = "cumbre:item";
    private static final String BOND = "cumbre:bond";

    private ItemStacks() {}

    static ItemStack of(DrawnItem item) {
        ItemStack.Builder stack = ItemStack.builder(GameNames.item(item.material()));
        if (item.name() != null) {
            stack.customName(item.name());
        }
        if (!item.lore().isEmpty()) {
            stack.lore(item.lore());
        }
        if (!item.enchantments().isEmpty()) {
            stack.set(DataComponents.ENCHANTMENTS, enchantments(item.enchantments()));
        }
        if (item.unbreakable()) {
            stack.set(DataComponents.UNBREAKABLE);
        }
        if (item.model() != null) {
            stack.customModelData(List.of(item.model().floatValue()), List.of(), List.of(), List.of());
        }
        if (item.tag() != null) {
            stack.hideExtraTooltip().set(Tag.String(TAG), item.tag());
        }
        return item.bond() == null ? stack.build() : bound(stack.build(), item.bond());
    }

    static @Nullable String tagOf(ItemStack stack) {
        return stored(stack, TAG) instanceof StringBinaryTag tag ? tag.value() : null;
    }

    static long @Nullable [] bondOf(ItemStack stack) {
        return stored(stack, BOND) instanceof LongArrayBinaryTag bond ? bond.value() : null;
    }

    static boolean isPlain(ItemStack stack) {
        return stack.isSimilar(ItemStack.of(stack.material()));
    }

    static ItemStack bound(ItemStack stack, DrawnBond bond) {
        return bound(stack, bond.stored(), bond.lore());
    }

    /** The amount stays, and so does a bond that {@code fresh} does not replace. */
    static ItemStack rewritten(ItemStack old, ItemStack fresh) {
        long[] bond = bondOf(old);
        List<Component> lore = loreOf(old);
        ItemStack stack = fresh.withAmount(old.amount());
        return bond == null || bondOf(fresh) != null
                ? stack
                : bound(stack, bond, lore.isEmpty() ? Component.empty() : lore.getLast());
    }

    /** Nothing else writes lore on Minestom, so a bond's line stays the last. */
    private static ItemStack bound(ItemStack stack, long[] bond, Component line) {
        var lore = new ArrayList<>(loreOf(stack));
        if (bondOf(stack) != null && !lore.isEmpty()) {
            lore.removeLast();
        }
        lore.add(line);
        return stack.withLore(lore).withTag(Tag.NBT(BOND), LongArrayBinaryTag.longArrayBinaryTag(bond));
    }

    private static List<Component> loreOf(ItemStack stack) {
        return stack.get(DataComponents.LORE, List.of());
    }

    /** Asked on every break, and {@link ItemStack#getTag} would copy all of the stack's data. */
    private static @Nullable BinaryTag stored(ItemStack stack, String key) {
        return stack.isAir()
                ? null
                : stack.get(DataComponents.CUSTOM_DATA, CustomData.EMPTY).nbt().get(key);
    }

    private static EnchantmentList enchantments(List<Enchantment> wanted) {
        EnchantmentList list = EnchantmentList.EMPTY;
        for (Enchantment each : wanted) {
            list = list.with(GameNames.enchantment(each.name), Byte.toUnsignedInt(each.level));
        }
        return list;
    }
}
