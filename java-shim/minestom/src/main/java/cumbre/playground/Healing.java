package cumbre.playground;

import net.minestom.server.entity.Player;
import net.minestom.server.entity.attribute.Attribute;
import net.minestom.server.event.Event;
import net.minestom.server.event.EventNode;
import net.minestom.server.event.player.PlayerTickEvent;

/** Nobody goes hungry here, so a player heals as a well-fed one does in vanilla: half a heart every four seconds. */
final class Healing {
    private static final int TICKS_FOR_EACH_POINT = 80;

    private Healing() {}

    static void listen(EventNode<Event> events) {
        events.addListener(PlayerTickEvent.class, event -> heal(event.getPlayer()));
    }

    private static void heal(Player player) {
        if ((player.getAliveTicks() + 1) % TICKS_FOR_EACH_POINT == 0 && !player.isDead()) {
            float most = (float) player.getAttributeValue(Attribute.MAX_HEALTH);
            if (player.getHealth() < most) {
                player.setHealth(Math.min(most, player.getHealth() + 1));
            }
        }
    }
}
