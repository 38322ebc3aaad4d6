package cumbre.paper;

import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import org.bukkit.NamespacedKey;
import org.bukkit.attribute.Attribute;
import org.bukkit.attribute.AttributeInstance;
import org.bukkit.attribute.AttributeModifier;
import org.bukkit.attribute.AttributeModifier.Operation;
import org.bukkit.entity.Player;
import org.bukkit.inventory.EquipmentSlotGroup;
import org.bukkit.persistence.PersistentDataType;
import org.bukkit.plugin.Plugin;

/**
 * Cumbre's share of a player's health and speed. The server saves modifiers with the player and keeps them through a
 * respawn, so each has a fixed key, replaces its like, and comes off before the player leaves.
 */
final class Bodies {
    private static final double ONE_ROW_OF_HEARTS = 20;

    private final NamespacedKey healthKey;
    private final NamespacedKey speedKey;

    /** The health that no longer fitted when the modifier came off. It is given back with the modifier. */
    private final NamespacedKey setAsideKey;

    private final Set<UUID> scaledByCumbre = ConcurrentHashMap.newKeySet();

    Bodies(Plugin plugin) {
        healthKey = new NamespacedKey(plugin, "health");
        speedKey = new NamespacedKey(plugin, "speed");
        setAsideKey = new NamespacedKey(plugin, "health_set_aside");
    }

    void reshape(Player player, double extraHealth, double speedFactor, boolean oneRowOfHearts) {
        settle(player, extraHealth, speedFactor);
        player.getPersistentDataContainer().remove(setAsideKey);
        scaleBar(player, oneRowOfHearts);
    }

    void restore(Player player) {
        double surplus = settle(player, 0, 1);
        if (surplus > 0) {
            player.getPersistentDataContainer().set(setAsideKey, PersistentDataType.DOUBLE, surplus);
        } else {
            player.getPersistentDataContainer().remove(setAsideKey);
        }
        scaleBar(player, false);
    }

    /** Returns how much of the player's health, with what was set aside, is over their new maximum. */
    private double settle(Player player, double extraHealth, double speedFactor) {
        double health = player.getHealth();
        replace(player, Attribute.MOVEMENT_SPEED, speedKey, speedFactor - 1, Operation.MULTIPLY_SCALAR_1);
        double maximum = replace(player, Attribute.MAX_HEALTH, healthKey, extraHealth, Operation.ADD_NUMBER);
        // Giving health to the dead would strand them on the death screen.
        if (health <= 0) {
            return 0;
        }
        double whole =
                health + player.getPersistentDataContainer().getOrDefault(setAsideKey, PersistentDataType.DOUBLE, 0.0);
        double kept = Math.min(whole, maximum);
        if (kept != player.getHealth()) {
            player.setHealth(kept);
        }
        return whole - kept;
    }

    /** Returns the attribute's new value. */
    private static double replace(
            Player player, Attribute kind, NamespacedKey key, double amount, Operation operation) {
        AttributeInstance attribute = Objects.requireNonNull(player.getAttribute(kind));
        attribute.getModifiers().stream()
                .filter(modifier -> key.equals(modifier.getKey()))
                .toList()
                .forEach(attribute::removeModifier);
        if (amount != 0) {
            attribute.addModifier(new AttributeModifier(key, amount, operation, EquipmentSlotGroup.ANY));
        }
        return attribute.getValue();
    }

    /** A scale that another plugin set, before or since, is left as it is. */
    private void scaleBar(Player player, boolean oneRow) {
        if (oneRow) {
            if (!player.isHealthScaled()) {
                player.setHealthScale(ONE_ROW_OF_HEARTS);
                scaledByCumbre.add(player.getUniqueId());
            }
        } else if (scaledByCumbre.remove(player.getUniqueId()) && player.getHealthScale() == ONE_ROW_OF_HEARTS) {
            player.setHealthScaled(false);
        }
    }
}
