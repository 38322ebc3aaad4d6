package cumbre.paper;

import cumbre.common.Armor;
import cumbre.common.Engine;
import cumbre.protocol.Hot;
import org.bukkit.GameMode;
import org.bukkit.block.Block;
import org.bukkit.entity.ArmorStand;
import org.bukkit.entity.Entity;
import org.bukkit.entity.ItemFrame;
import org.bukkit.entity.Player;
import org.bukkit.event.Event;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.block.Action;
import org.bukkit.event.player.PlayerInteractEntityEvent;
import org.bukkit.event.player.PlayerInteractEvent;
import org.bukkit.inventory.ItemStack;
import org.jspecify.annotations.Nullable;

/** Right clicks with the engine's items, which never do what their material would, except that armor is put on. */
record ItemUses(Engine engine, TaggedItems items) implements Listener {
    static boolean isRightClick(PlayerInteractEvent event) {
        return event.getAction() == Action.RIGHT_CLICK_AIR || event.getAction() == Action.RIGHT_CLICK_BLOCK;
    }

    /** A click on air arrives cancelled, so only the verdict on the item tells that it has been refused. */
    @EventHandler(priority = EventPriority.HIGHEST)
    void onClick(PlayerInteractEvent event) {
        ItemStack held = isRightClick(event) ? event.getItem() : null;
        String tag = items.tag(held);
        if (held == null || tag == null) {
            return;
        }
        if (Armor.isPiece(tag)) {
            // A piece of any other material would be eaten, thrown or composted.
            if (!Materials.isPutOnByAClick(held.getType())) {
                event.setCancelled(true);
            }
            return;
        }
        Player player = event.getPlayer();
        if (tag.equals(Hot.PICKAXE_TAG) && !player.isSneaking() && opens(event.getClickedBlock())) {
            event.setUseItemInHand(Event.Result.DENY);
            return;
        }
        boolean allowed = event.useItemInHand() != Event.Result.DENY && player.getGameMode() != GameMode.SPECTATOR;
        // The block is denied as well, since a composter or a campfire would swallow the item.
        event.setCancelled(true);
        if (allowed) {
            engine.itemUsed(player.getUniqueId(), tag, Slots.of(player, event.getHand()));
            engine.puppets().endClick(player.getUniqueId());
        }
    }

    /** A mob would eat it, wear it or be named by it. A frame or a stand gives it back, and no mob has a use for a pickaxe. */
    @EventHandler(priority = EventPriority.HIGHEST, ignoreCancelled = true)
    void onEntityClick(PlayerInteractEntityEvent event) {
        String tag = items.tag(Slots.inHand(event.getPlayer(), event.getHand()));
        if (tag != null && !tag.equals(Hot.PICKAXE_TAG)) {
            Entity clicked = event.getRightClicked();
            event.setCancelled(
                    !(clicked instanceof ItemFrame || (clicked instanceof ArmorStand && Armor.isPiece(tag))));
        }
    }

    private static boolean opens(@Nullable Block block) {
        return block != null && Materials.opens(block.getType());
    }
}
