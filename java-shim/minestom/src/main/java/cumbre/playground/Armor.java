package cumbre.playground;

import net.minestom.server.entity.LivingEntity;
import net.minestom.server.entity.attribute.Attribute;
import net.minestom.server.entity.damage.Damage;
import net.minestom.server.event.Event;
import net.minestom.server.event.EventNode;
import net.minestom.server.event.entity.EntityDamageEvent;

/** Armor softens an attack as it does in vanilla: 4% a point, of which a heavy blow breaks through some. */
final class Armor {
    private static final double MOST_POINTS = 20;
    private static final double SHARE_FOR_EACH_POINT = 0.04;

    private Armor() {}

    static void listen(EventNode<Event> events) {
        events.addListener(EntityDamageEvent.class, event -> soften(event.getDamage(), event.getEntity()));
    }

    static double reduce(double damage, double points, double toughness) {
        double brokenThrough = damage / (2 + toughness / 4);
        double holding = Math.min(MOST_POINTS, Math.max(points / 5, points - brokenThrough));
        return damage * (1 - holding * SHARE_FOR_EACH_POINT);
    }

    private static void soften(Damage damage, LivingEntity wearer) {
        if (damage.getAttacker() != null) {
            damage.setAmount((float) reduce(
                    damage.getAmount(),
                    wearer.getAttributeValue(Attribute.ARMOR),
                    wearer.getAttributeValue(Attribute.ARMOR_TOUGHNESS)));
        }
    }
}
