package cumbre.minestom;

import static net.minestom.server.utils.inventory.PlayerInventoryUtils.HELMET_SLOT;
import static net.minestom.server.utils.inventory.PlayerInventoryUtils.OFFHAND_SLOT;

import cumbre.common.Engine;
import cumbre.protocol.Hot;
import net.minestom.server.entity.Entity;
import net.minestom.server.entity.Player;
import net.minestom.server.entity.PlayerHand;
import net.minestom.server.inventory.AbstractInventory;
import net.minestom.server.inventory.PlayerInventory;
import net.minestom.server.item.ItemStack;
import org.jspecify.annotations.Nullable;

/**
 * Asks the engine about a bound item, and drops one that falls. Asking applies effects, which can drop it first, so its
 * place is read again afterwards.
 */
record Soulbind(Engine engine) {
    /** The four pieces of armor and the off hand are neighbours. */
    static boolean isWornOrHeld(Player player, int slot) {
        return slot == player.getHeldSlot() || (slot >= HELMET_SLOT && slot <= OFFHAND_SLOT);
    }

    void checkGear(Player player) {
        mayWield(player, PlayerHand.MAIN);
        for (int slot = HELMET_SLOT; slot <= OFFHAND_SLOT; slot++) {
            mayWield(player, player.getInventory(), slot);
        }
    }

    void checkGearLater(Player player) {
        engine.later(player.getUuid(), () -> checkGear(player));
    }

    boolean mayWield(Player player, PlayerHand hand) {
        return mayWield(player, player.getInventory(), Inventories.slotOf(player, hand));
    }

    boolean mayWield(Player player, AbstractInventory inventory, int slot) {
        ItemStack stack = inventory.getItemStack(slot);
        int verdict = ask(player, stack, Hot.WIELD);
        if (Engine.falls(verdict) && inventory.getItemStack(slot).equals(stack)) {
            inventory.setItemStack(slot, ItemStack.AIR);
            Inventories.dropAtFeet(player, stack);
        }
        return !Engine.denied(verdict);
    }

    boolean mayWieldFromCursor(Player player) {
        PlayerInventory inventory = player.getInventory();
        ItemStack stack = inventory.getCursorItem();
        int verdict = ask(player, stack, Hot.WIELD);
        if (Engine.falls(verdict) && inventory.getCursorItem().equals(stack)) {
            inventory.setCursorItem(ItemStack.AIR);
            Inventories.dropAtFeet(player, stack);
        }
        return !Engine.denied(verdict);
    }

    /** Drops nothing, even if the item would fall. */
    @Nullable
    String wieldableTag(Player player, ItemStack stack) {
        String tag = ItemStacks.tagOf(stack);
        return tag == null || Engine.denied(ask(player, stack, Hot.WIELD)) ? null : tag;
    }

    boolean mayHandle(Entity user, ItemStack stack) {
        return !Engine.denied(ask(user, stack, Hot.HANDLE));
    }

    boolean mayDissolve(Entity user, ItemStack stack) {
        return !Engine.denied(ask(user, stack, Hot.DISSOLVE));
    }

    private int ask(Entity user, ItemStack stack, int way) {
        long[] bond = ItemStacks.bondOf(stack);
        return bond == null ? 0 : engine.mayUse(user instanceof Player ? user.getUuid() : null, bond, way);
    }
}
