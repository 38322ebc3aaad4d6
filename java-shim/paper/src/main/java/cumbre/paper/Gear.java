package cumbre.paper;

import cumbre.common.Engine;
import cumbre.protocol.Hot;
import org.bukkit.entity.HumanEntity;
import org.bukkit.inventory.EquipmentSlot;
import org.bukkit.inventory.ItemStack;
import org.jspecify.annotations.Nullable;

/** What a player wears and holds. Each check here drops an item that the engine says falls. */
record Gear(Verdicts verdicts) {
    void check(HumanEntity player) {
        refusesArmor(player);
        refusesHands(player);
    }

    boolean refusesArmor(HumanEntity player) {
        boolean refused = false;
        for (int slot = Slots.FEET; slot <= Slots.HEAD; slot++) {
            refused |= refusesSlot(player, slot);
        }
        return refused;
    }

    boolean refusesHands(HumanEntity player) {
        boolean main = refusesHand(player, EquipmentSlot.HAND);
        return refusesHand(player, EquipmentSlot.OFF_HAND) || main;
    }

    boolean refusesHand(HumanEntity player, @Nullable EquipmentSlot hand) {
        return refusesSlot(player, Slots.of(player, hand));
    }

    boolean refusesSlot(HumanEntity player, int slot) {
        return enforce(player, slot, verdicts.on(player, player.getInventory().getItem(slot), Hot.WIELD));
    }

    /** For a caller that already knows the bond of what is in the main hand. */
    boolean refusesHeld(HumanEntity player, long[] bond) {
        return enforce(player, Slots.of(player, EquipmentSlot.HAND), verdicts.onBond(player, bond, Hot.WIELD));
    }

    private static boolean enforce(HumanEntity player, int slot, int verdict) {
        ItemStack stack = falls(player, verdict) ? player.getInventory().getItem(slot) : null;
        if (stack != null) {
            ItemStack fallen = takeAll(stack);
            player.getInventory().setItem(slot, null);
            drop(player, fallen);
        }
        return Engine.denied(verdict);
    }

    void checkCursor(HumanEntity player) {
        ItemStack stack = player.getItemOnCursor();
        if (falls(player, verdicts.on(player, stack, Hot.WIELD))) {
            ItemStack fallen = takeAll(stack);
            player.setItemOnCursor(null);
            drop(player, fallen);
        }
    }

    /** What does not fit falls. */
    static void pocket(HumanEntity player, ItemStack stack) {
        player.getInventory().addItem(stack).values().forEach(spilled -> drop(player, spilled));
    }

    static void drop(HumanEntity player, ItemStack stack) {
        player.getWorld().dropItem(player.getLocation(), stack);
    }

    /** A dead player's drops are already being counted. */
    private static boolean falls(HumanEntity player, int verdict) {
        return Engine.falls(verdict) && !player.isDead();
    }

    /** The server may be in the middle of using this very stack, and would go on if a plugin allowed the event again. */
    private static ItemStack takeAll(ItemStack stack) {
        ItemStack taken = stack.clone();
        stack.setAmount(0);
        return taken;
    }
}
