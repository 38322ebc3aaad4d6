package cumbre.paper.paperonly;

import com.destroystokyo.paper.event.player.PlayerArmorChangeEvent;
import java.util.function.Consumer;
import org.bukkit.entity.Player;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;

record ArmorChanges(Consumer<Player> notice) implements Listener {
    @EventHandler(priority = EventPriority.MONITOR)
    void onChange(PlayerArmorChangeEvent event) {
        notice.accept(event.getPlayer());
    }
}
