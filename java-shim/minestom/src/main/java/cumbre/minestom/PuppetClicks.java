package cumbre.minestom;

import cumbre.common.Puppet;
import cumbre.common.Puppets;
import net.minestom.server.entity.Entity;
import net.minestom.server.entity.Player;
import net.minestom.server.event.entity.EntityAttackEvent;
import net.minestom.server.event.player.PlayerEntityInteractEvent;

/** Reports a click of either button on a puppet. */
record PuppetClicks(Puppets puppets) {
    void listen(Listeners events) {
        events.addListener(PlayerEntityInteractEvent.class, event -> click(event.getPlayer(), event.getTarget()));
        events.addListener(EntityAttackEvent.class, event -> click(event.getEntity(), event.getTarget()));
    }

    private void click(Entity clicker, Entity target) {
        Puppet puppet = puppets.of(target.getUuid());
        if (puppet != null && clicker instanceof Player) {
            puppets.clicked(clicker.getUuid(), puppet);
        }
    }
}
