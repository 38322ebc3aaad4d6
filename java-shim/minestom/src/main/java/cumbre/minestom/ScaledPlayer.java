package cumbre.minestom;

import java.util.HashMap;
import java.util.List;
import net.minestom.server.entity.Metadata;
import net.minestom.server.entity.MetadataDef;
import net.minestom.server.entity.Player;
import net.minestom.server.entity.attribute.Attribute;
import net.minestom.server.network.packet.server.SendablePacket;
import net.minestom.server.network.packet.server.play.EntityAttributesPacket;
import net.minestom.server.network.packet.server.play.EntityMetaDataPacket;
import net.minestom.server.network.packet.server.play.UpdateHealthPacket;
import net.minestom.server.network.player.GameProfile;
import net.minestom.server.network.player.PlayerConnection;

/** A player whose client can be shown any amount of health as one row of hearts, which Minestom cannot do itself. */
final class ScaledPlayer extends Player {
    private static final float ONE_ROW = 20;
    private static final int HEALTH_ENTRY = MetadataDef.LivingEntity.HEALTH.index();

    private volatile boolean scaled;

    ScaledPlayer(PlayerConnection connection, GameProfile profile) {
        super(connection, profile);
    }

    void showOneRowOfHearts(boolean oneRow) {
        if (scaled != oneRow) {
            scaled = oneRow;
            sendPacket(getPropertiesPacket());
        }
    }

    @Override
    public void sendPacket(SendablePacket packet) {
        super.sendPacket(scaled ? scale(packet) : packet);
    }

    /** A client learns its own health from all three of these. */
    private SendablePacket scale(SendablePacket packet) {
        return switch (packet) {
            case UpdateHealthPacket(float health, int food, float saturation) ->
                new UpdateHealthPacket(shown(health), food, saturation);
            case EntityAttributesPacket(int entity, var properties)
            when entity == getEntityId() ->
                new EntityAttributesPacket(
                        entity, properties.stream().map(ScaledPlayer::shown).toList());
            case EntityMetaDataPacket(int entity, var entries)
            when entity == getEntityId() && entries.containsKey(HEALTH_ENTRY) -> {
                var shownEntries = new HashMap<>(entries);
                shownEntries.put(HEALTH_ENTRY, Metadata.Float(shown(getHealth())));
                yield new EntityMetaDataPacket(entity, shownEntries);
            }
            default -> packet;
        };
    }

    private float shown(float health) {
        return Math.min(ONE_ROW, (float) (health * ONE_ROW / getAttributeValue(Attribute.MAX_HEALTH)));
    }

    private static EntityAttributesPacket.Property shown(EntityAttributesPacket.Property property) {
        return property.attribute().equals(Attribute.MAX_HEALTH)
                ? new EntityAttributesPacket.Property(Attribute.MAX_HEALTH, ONE_ROW, List.of())
                : property;
    }
}
