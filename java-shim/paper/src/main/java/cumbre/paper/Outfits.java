package cumbre.paper;

import cumbre.common.Armor;
import cumbre.protocol.Hot;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.bukkit.entity.Player;
import org.bukkit.inventory.ItemStack;
import org.bukkit.inventory.PlayerInventory;
import org.jspecify.annotations.Nullable;

/** Reads the tags of what a player wears and carries. */
record Outfits(TaggedItems tags, Verdicts verdicts) {
    List<Optional<String>> of(Player player) {
        return player.isDead()
                ? Armor.NONE
                : List.of(
                        tag(player, Slots.HEAD),
                        tag(player, Slots.CHEST),
                        tag(player, Slots.LEGS),
                        tag(player, Slots.FEET));
    }

    /** Those in their hands come first. */
    List<String> carried(Player player) {
        PlayerInventory inventory = player.getInventory();
        IntStream hands = IntStream.of(inventory.getHeldItemSlot(), Slots.OFF_HAND);
        Stream<@Nullable ItemStack> slots = IntStream.concat(hands, IntStream.range(0, inventory.getSize()))
                .distinct()
                .mapToObj(inventory::getItem);
        return Stream.concat(slots, Stream.of(player.getItemOnCursor()))
                .flatMap(stack -> Stream.ofNullable(wieldableTag(player, stack)))
                .toList();
    }

    @Nullable
    String wieldableTag(Player player, @Nullable ItemStack stack) {
        String tag = tags.tag(stack);
        return tag == null || verdicts.refuses(player, stack, Hot.WIELD) ? null : tag;
    }

    private Optional<String> tag(Player player, int slot) {
        return Optional.ofNullable(wieldableTag(player, player.getInventory().getItem(slot)));
    }
}
