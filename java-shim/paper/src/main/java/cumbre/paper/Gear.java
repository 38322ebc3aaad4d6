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
        ItemStack stack = player.getInventory().getItem(slot);
        int verdict = verdicts.on(player, stack, Hot.WIELD);
        if (stack != null && falls(player, verdict)) {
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
