package cumbre.paper;

import cumbre.common.Armor;
import cumbre.protocol.Hot;
import java.util.List;
import java.util.Optional;
import org.bukkit.entity.Player;
import org.bukkit.inventory.ItemStack;

/** Reads the tags of what a player wears. */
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

    private Optional<String> tag(Player player, int slot) {
        ItemStack piece = player.getInventory().getItem(slot);
        String tag = tags.tag(piece);
        return tag == null || verdicts.refuses(player, piece, Hot.WIELD) ? Optional.empty() : Optional.of(tag);
    }
}
