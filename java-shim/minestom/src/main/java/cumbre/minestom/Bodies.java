package cumbre.minestom;

import net.kyori.adventure.key.Key;
import net.minestom.server.entity.Player;
import net.minestom.server.entity.attribute.Attribute;
import net.minestom.server.entity.attribute.AttributeModifier;
import net.minestom.server.entity.attribute.AttributeOperation;

/** Cumbre's share of a player's health and speed. Each is one keyed modifier, so a new value replaces the old. */
final class Bodies {
    private static final Key HEALTH = Key.key("cumbre", "health");
    private static final Key SPEED = Key.key("cumbre", "speed");

    private Bodies() {}

    static void reshape(Player player, double extraHealth, double speedFactor, boolean oneRowOfHearts) {
        modify(player, Attribute.MAX_HEALTH, new AttributeModifier(HEALTH, extraHealth, AttributeOperation.ADD_VALUE));
        modify(
                player,
                Attribute.MOVEMENT_SPEED,
                new AttributeModifier(SPEED, speedFactor - 1, AttributeOperation.ADD_MULTIPLIED_TOTAL));
        if (player instanceof ScaledPlayer scaled) {
            scaled.showOneRowOfHearts(oneRowOfHearts);
        }
        Float saved = player.getAndSetTag(MinestomCumbre.SAVED_HEALTH, null);
        float most = (float) player.getAttributeValue(Attribute.MAX_HEALTH);
        player.setHealth(Math.min(saved == null ? player.getHealth() : saved, most));
    }

    private static void modify(Player player, Attribute attribute, AttributeModifier modifier) {
        if (modifier.amount() == 0) {
            player.getAttribute(attribute).removeModifier(modifier);
        } else {
            player.getAttribute(attribute).addModifier(modifier);
        }
    }
}
