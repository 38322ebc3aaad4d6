package cumbre.paper.paperonly;

import cumbre.paper.Chat;
import net.kyori.adventure.text.Component;
import org.bukkit.entity.Player;

/** Hands lines to Paper as its own components, and leaves those that it might refuse to {@code otherwise}. */
record PaperChat(ServerTexts texts, Chat otherwise) implements Chat {
    static Chat of(Chat otherwise) {
        try {
            return new PaperChat(
                    new ServerTexts(Player.class.getMethod("displayName").getReturnType()), otherwise);
        } catch (ReflectiveOperationException changed) {
            throw new IllegalStateException("This server's Adventure lacks something that Cumbre needs", changed);
        }
    }

    @Override
    public void line(Player reader, Component text) {
        if (ServerTexts.canCopy(text)) {
            texts.chat(reader, text);
        } else {
            otherwise.line(reader, text);
        }
    }

    @Override
    public void actionBar(Player reader, Component text) {
        if (ServerTexts.canCopy(text)) {
            texts.actionBar(reader, text);
        } else {
            otherwise.actionBar(reader, text);
        }
    }
}
