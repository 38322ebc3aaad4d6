package cumbre.paper;

import org.bukkit.entity.HumanEntity;
import org.bukkit.inventory.EquipmentSlot;
import org.bukkit.inventory.ItemStack;
import org.jspecify.annotations.Nullable;

/** The server's numbers for the slots of a player's inventory. */
final class Slots {
    /** The hotbar and the three rows above it come first. */
    static final int STORAGE = 36;

    static final int FEET = 36;
    static final int LEGS = 37;
    static final int CHEST = 38;
    static final int HEAD = 39;
    static final int OFF_HAND = 40;

    private Slots() {}

    static int of(HumanEntity player, @Nullable EquipmentSlot hand) {
        return hand == EquipmentSlot.OFF_HAND ? OFF_HAND : player.getInventory().getHeldItemSlot();
    }

    static @Nullable ItemStack inHand(HumanEntity player, @Nullable EquipmentSlot hand) {
        return player.getInventory().getItem(of(player, hand));
    }
}
