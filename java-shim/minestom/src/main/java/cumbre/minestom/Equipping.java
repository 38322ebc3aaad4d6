package cumbre.minestom;

import static net.minestom.server.utils.inventory.PlayerInventoryUtils.OFFHAND_SLOT;

import java.util.List;
import net.minestom.server.component.DataComponents;
import net.minestom.server.entity.EquipmentSlot;
import net.minestom.server.entity.Player;
import net.minestom.server.entity.PlayerHand;
import net.minestom.server.event.inventory.CreativeInventoryActionEvent;
import net.minestom.server.event.inventory.InventoryPreClickEvent;
import net.minestom.server.event.player.PlayerChangeHeldSlotEvent;
import net.minestom.server.event.player.PlayerSwapItemEvent;
import net.minestom.server.inventory.AbstractInventory;
import net.minestom.server.inventory.PlayerInventory;
import net.minestom.server.inventory.click.Click;
import net.minestom.server.item.component.Equippable;

/** Keeps a bound item from being put on or taken in hand by someone whose it is not. */
record Equipping(Soulbind soulbind) {
    void listen(Listeners events) {
        events.addListener(
                InventoryPreClickEvent.class,
                event -> event.setCancelled(!mayClick(event.getPlayer(), event.getInventory(), event.getClick())));
        events.addListener(PlayerChangeHeldSlotEvent.class, this::select);
        events.addListener(PlayerSwapItemEvent.class, this::swapHands);
        // In creative mode the cursor is the client's, so a refusal would destroy the item.
        events.addListener(CreativeInventoryActionEvent.class, event -> soulbind.checkGearLater(event.getPlayer()));
    }

    private void select(PlayerChangeHeldSlotEvent event) {
        Player player = event.getPlayer();
        event.setCancelled(!soulbind.mayWield(player, player.getInventory(), event.getNewSlot()));
    }

    private void swapHands(PlayerSwapItemEvent event) {
        Player player = event.getPlayer();
        event.setCancelled(!soulbind.mayWield(player, PlayerHand.MAIN) || !soulbind.mayWield(player, PlayerHand.OFF));
    }

    private boolean mayClick(Player player, AbstractInventory clicked, Click click) {
        return switch (click) {
            case Click.Left _, Click.Right _ -> mayPutDown(player, clicked, List.of(click.slot()));
            case Click.Drag drag -> mayPutDown(player, clicked, drag.slots());
            case Click.LeftShift _, Click.RightShift _ ->
                !shiftEquips(player, clicked, click.slot()) || soulbind.mayWield(player, clicked, click.slot());
            case Click.HotbarSwap(int hotbarSlot, int slot) -> maySwap(player, clicked, slot, hotbarSlot);
            case Click.OffhandSwap(int slot) -> maySwap(player, clicked, slot, OFFHAND_SLOT);
            default -> true;
        };
    }

    private boolean mayPutDown(Player player, AbstractInventory clicked, List<Integer> slots) {
        return slots.stream().noneMatch(slot -> isGear(player, clicked, slot)) || soulbind.mayWieldFromCursor(player);
    }

    private boolean maySwap(Player player, AbstractInventory clicked, int slot, int ownSlot) {
        PlayerInventory own = player.getInventory();
        return (!isGear(player, clicked, slot) || soulbind.mayWield(player, own, ownSlot))
                && (!isGear(player, own, ownSlot) || soulbind.mayWield(player, clicked, slot));
    }

    private static boolean isGear(Player player, AbstractInventory inventory, int slot) {
        return inventory instanceof PlayerInventory && Soulbind.isWornOrHeld(player, slot);
    }

    /** With a chest open, the item goes in the chest. */
    private static boolean shiftEquips(Player player, AbstractInventory clicked, int slot) {
        Equippable wearable = clicked.getItemStack(slot).get(DataComponents.EQUIPPABLE);
        return wearable != null
                && player.getOpenInventory() == null
                && (wearable.slot().isArmor() || wearable.slot() == EquipmentSlot.OFF_HAND)
                && player.getEquipment(wearable.slot()).isAir();
    }
}
