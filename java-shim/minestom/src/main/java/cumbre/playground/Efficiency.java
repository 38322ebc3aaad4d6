package cumbre.playground;

import net.minestom.server.component.DataComponents;
import net.minestom.server.entity.Player;
import net.minestom.server.entity.attribute.Attribute;
import net.minestom.server.event.Event;
import net.minestom.server.event.EventNode;
import net.minestom.server.event.player.PlayerTickEvent;
import net.minestom.server.item.component.EnchantmentList;
import net.minestom.server.item.enchant.Enchantment;

/** A client digs as fast as an attribute tells it to, which vanilla derives from the tool's Efficiency. */
final class Efficiency {
    private Efficiency() {}

    static void listen(EventNode<Event> events) {
        events.addListener(PlayerTickEvent.class, event -> follow(event.getPlayer()));
    }

    private static void follow(Player player) {
        int level = player.getItemInMainHand()
                .get(DataComponents.ENCHANTMENTS, EnchantmentList.EMPTY)
                .level(Enchantment.EFFICIENCY);
        player.getAttribute(Attribute.MINING_EFFICIENCY).setBaseValue(level == 0 ? 0 : level * level + 1);
    }
}
