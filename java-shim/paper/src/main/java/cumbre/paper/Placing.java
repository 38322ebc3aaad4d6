package cumbre.paper;

import cumbre.protocol.Hot;
import org.bukkit.block.Block;
import org.bukkit.entity.ItemFrame;
import org.bukkit.entity.Player;
import org.bukkit.event.Event;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.block.BlockPlaceEvent;
import org.bukkit.event.entity.EntityPlaceEvent;
import org.bukkit.event.hanging.HangingPlaceEvent;
import org.bukkit.event.player.PlayerInteractEntityEvent;
import org.bukkit.event.player.PlayerInteractEvent;
import org.bukkit.inventory.ItemStack;

/** Keeps {@link Keepsakes} from becoming a block, an entity or another item in a player's hand. */
record Placing(Keepsakes keepsakes, Verdicts verdicts) implements Listener {
    @EventHandler(priority = EventPriority.HIGH, ignoreCancelled = true)
    void onBlock(BlockPlaceEvent event) {
        ItemStack held = event.getItemInHand();
        // Tilling, stripping and lighting are reported as placements too, and leave the tool in the hand.
        event.setCancelled(
                Materials.isTool(held.getType())
                        ? keepsakes.items().isTagged(held)
                        : keepsakes.includes(event.getPlayer(), held));
    }

    @EventHandler(priority = EventPriority.HIGH, ignoreCancelled = true)
    void onEntity(EntityPlaceEvent event) {
        Player player = event.getPlayer();
        event.setCancelled(player != null && keepsakes.includes(player, Slots.inHand(player, event.getHand())));
    }

    @EventHandler(priority = EventPriority.HIGH, ignoreCancelled = true)
    void onHanging(HangingPlaceEvent event) {
        event.setCancelled(keepsakes.includes(event.getPlayer(), event.getItemStack()));
    }

    @EventHandler(priority = EventPriority.HIGH)
    void onClick(PlayerInteractEvent event) {
        ItemStack held = event.getItem();
        if (held == null || !ItemUses.isRightClick(event) || verdicts.bonds().of(held) == null) {
            return;
        }
        Block block = event.getClickedBlock();
        if (block != null && Materials.swallowsItems(block.getType()) && !Materials.isTool(held.getType())) {
            if (verdicts.refuses(event.getPlayer(), held, Hot.DISSOLVE)) {
                event.setCancelled(true);
            }
        } else if (changesInHand(event.getPlayer(), held)) {
            event.setUseItemInHand(Event.Result.DENY);
        }
    }

    @EventHandler(priority = EventPriority.HIGH, ignoreCancelled = true)
    void onEntityClick(PlayerInteractEntityEvent event) {
        ItemStack held = Slots.inHand(event.getPlayer(), event.getHand());
        event.setCancelled(held != null
                && !(event.getRightClicked() instanceof ItemFrame)
                && changesInHand(event.getPlayer(), held));
    }

    private boolean changesInHand(Player player, ItemStack held) {
        return Materials.isChangedByAClick(held.getType()) && verdicts.refuses(player, held, Hot.DISSOLVE);
    }
}
