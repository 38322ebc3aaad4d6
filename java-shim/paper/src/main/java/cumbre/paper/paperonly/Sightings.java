package cumbre.paper.paperonly;

import io.papermc.paper.event.player.PlayerTrackEntityEvent;
import java.util.function.BiPredicate;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Player;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;

record Sightings(BiPredicate<Player, Entity> isHiddenFrom) implements Listener {
    @EventHandler(priority = EventPriority.HIGH, ignoreCancelled = true)
    void onSight(PlayerTrackEntityEvent event) {
        event.setCancelled(isHiddenFrom.test(event.getPlayer(), event.getEntity()));
    }
}
