package cumbre.paper;

import cumbre.common.Texts;
import net.kyori.adventure.text.Component;
import net.md_5.bungee.api.ChatMessageType;
import net.md_5.bungee.chat.ComponentSerializer;
import org.bukkit.entity.Player;

/** Through JSON and BungeeCord's components, which every server has. */
public final class SpigotChat implements Chat {
    @Override
    public void line(Player reader, Component text) {
        send(reader, ChatMessageType.SYSTEM, text);
    }

    @Override
    public void actionBar(Player reader, Component text) {
        send(reader, ChatMessageType.ACTION_BAR, text);
    }

    private static void send(Player reader, ChatMessageType position, Component text) {
        reader.spigot().sendMessage(position, ComponentSerializer.parse(Texts.json(text)));
    }
}
