package cumbre.playground;

import cumbre.common.Placeholders;
import cumbre.common.Texts;
import java.util.Objects;
import net.kyori.adventure.text.Component;
import net.kyori.adventure.text.serializer.legacy.LegacyComponentSerializer;
import net.minestom.server.adventure.audience.Audiences;
import net.minestom.server.entity.Player;
import net.minestom.server.entity.damage.Damage;
import net.minestom.server.event.Event;
import net.minestom.server.event.EventNode;
import net.minestom.server.event.player.PlayerChatEvent;
import net.minestom.server.event.player.PlayerDeathEvent;

/** Shows {@code %cumbre_prefix%} before each speaker's name, as a chat plugin would, and says who killed whom. */
record Chat(Placeholders placeholders) {
    static void announce(String message) {
        Audiences.all().sendMessage(Component.text("[Server] " + message));
    }

    void listen(EventNode<Event> events) {
        events.addListener(PlayerChatEvent.class, this::speak);
        events.addListener(PlayerDeathEvent.class, Chat::mourn);
    }

    private void speak(PlayerChatEvent event) {
        Player speaker = event.getPlayer();
        String value = Objects.requireNonNullElse(placeholders.value(speaker.getUuid(), "prefix"), "");
        Component prefix = LegacyComponentSerializer.legacySection().deserialize(value);
        String gap = Texts.plain(prefix).matches("|.* ") ? "" : " ";
        event.setFormattedMessage(Component.textOfChildren(
                prefix, Component.text(gap + speaker.getUsername() + ": " + event.getRawMessage())));
    }

    /** Minestom's own message leaves the killer's place in the sentence empty. */
    private static void mourn(PlayerDeathEvent event) {
        Player victim = event.getPlayer();
        Damage blow = victim.getLastDamageSource();
        if (blow != null && blow.getAttacker() != null) {
            Component killer = blow.getAttacker() instanceof Player player
                    ? player.getName()
                    : Component.translatable(
                            blow.getAttacker().getEntityType().registry().translationKey());
            Component message = Component.translatable("death.attack.mob", victim.getName(), killer);
            event.setChatMessage(message);
            event.setDeathText(message);
        }
    }
}
