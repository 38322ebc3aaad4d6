package cumbre.minestom;

import net.minestom.server.entity.Player;
import net.minestom.server.entity.PlayerHand;
import net.minestom.server.event.entity.EntityDamageEvent;
import net.minestom.server.event.item.PickupItemEvent;
import net.minestom.server.event.player.PlayerBlockInteractEvent;
import net.minestom.server.event.player.PlayerBlockPlaceEvent;
import net.minestom.server.event.player.PlayerUseItemEvent;
import net.minestom.server.item.ItemStack;

/** Keeps a bound item from being used or picked up by someone whose it is not, and from being placed by anyone. */
record BoundUses(Soulbind soulbind) {
    void listen(Listeners events) {
        events.addListener(
                PlayerUseItemEvent.class,
                event -> event.setCancelled(!soulbind.mayWield(event.getPlayer(), event.getHand())));
        events.addListener(
                PickupItemEvent.class,
                event -> event.setCancelled(!soulbind.mayHandle(event.getLivingEntity(), event.getItemStack())));
        events.addListener(PlayerBlockInteractEvent.class, this::interact);
        events.addListener(PlayerBlockPlaceEvent.class, this::place);
        events.addListener(EntityDamageEvent.class, this::hit);
    }

    private void interact(PlayerBlockInteractEvent event) {
        if (!soulbind.mayWield(event.getPlayer(), event.getHand())) {
            event.setCancelled(true);
            event.setBlockingItemUse(true);
        }
    }

    /** A tagged item is used, and never placed. */
    private void place(PlayerBlockPlaceEvent event) {
        ItemStack held = event.getPlayer().getItemInHand(event.getHand());
        event.setCancelled(ItemStacks.tagOf(held) == null && !soulbind.mayDissolve(event.getPlayer(), held));
    }

    private void hit(EntityDamageEvent event) {
        if (event.getDamage().getSource() instanceof Player attacker && !soulbind.mayWield(attacker, PlayerHand.MAIN)) {
            event.setCancelled(true);
        } else if (event.getEntity() instanceof Player victim) {
            soulbind.checkGear(victim);
        }
    }
}
