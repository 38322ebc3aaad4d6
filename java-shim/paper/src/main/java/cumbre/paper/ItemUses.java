package cumbre.paper;

import cumbre.common.Engine;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import org.bukkit.GameMode;
import org.bukkit.entity.ItemFrame;
import org.bukkit.entity.Player;
import org.bukkit.event.Event;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.block.Action;
import org.bukkit.event.block.BlockPlaceEvent;
import org.bukkit.event.player.PlayerInteractEntityEvent;
import org.bukkit.event.player.PlayerInteractEvent;
import org.bukkit.inventory.EquipmentSlot;
import org.jspecify.annotations.Nullable;

/** Right clicks with the engine's items, which never do what their material would. */
final class ItemUses implements Listener {
    private static final int OFF_HAND_SLOT = 40;

    /** One click is an event for each hand, and they can straddle a tick. A held button repeats every four ticks. */
    private static final int TICKS_OF_ONE_CLICK = 2;

    private final Engine engine;
    private final TaggedItems items;
    private final Map<UUID, Long> clickEnds = new ConcurrentHashMap<>();
    private long now;

    ItemUses(Engine engine, TaggedItems items) {
        this.engine = engine;
        this.items = items;
    }

    void tick() {
        now++;
        if (!clickEnds.isEmpty()) {
            clickEnds.values().removeIf(end -> end <= now);
        }
    }

    /** A click on air arrives cancelled, so only the verdict on the item tells that another plugin has refused it. */
    @EventHandler(priority = EventPriority.HIGHEST)
    void onClick(PlayerInteractEvent event) {
        boolean right = event.getAction() == Action.RIGHT_CLICK_AIR || event.getAction() == Action.RIGHT_CLICK_BLOCK;
        String tag = right ? items.tag(event.getItem()) : null;
        if (tag == null) {
            return;
        }
        Player player = event.getPlayer();
        boolean allowed = event.useItemInHand() != Event.Result.DENY && player.getGameMode() != GameMode.SPECTATOR;
        // The block is denied as well, since a composter or a campfire would swallow the item.
        event.setCancelled(true);
        if (allowed && clickEnds.putIfAbsent(player.getUniqueId(), now + TICKS_OF_ONE_CLICK) == null) {
            engine.itemUsed(player.getUniqueId(), tag, slot(player, event.getHand()));
        }
    }

    /** A mob would eat it, wear it or be named by it. A frame gives it back. */
    @EventHandler(priority = EventPriority.HIGHEST, ignoreCancelled = true)
    void onEntityClick(PlayerInteractEntityEvent event) {
        Player player = event.getPlayer();
        event.setCancelled(!(event.getRightClicked() instanceof ItemFrame)
                && items.isTagged(player.getInventory().getItem(slot(player, event.getHand()))));
    }

    /** For plugins that place blocks on a player's behalf. */
    @EventHandler(priority = EventPriority.HIGH, ignoreCancelled = true)
    void onPlace(BlockPlaceEvent event) {
        event.setCancelled(items.isTagged(event.getItemInHand()));
    }

    private static int slot(Player player, @Nullable EquipmentSlot hand) {
        return hand == EquipmentSlot.OFF_HAND
                ? OFF_HAND_SLOT
                : player.getInventory().getHeldItemSlot();
    }
}
