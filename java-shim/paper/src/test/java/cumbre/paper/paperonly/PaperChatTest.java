package cumbre.paper.paperonly;

import static org.mockito.ArgumentMatchers.argThat;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.verifyNoInteractions;
import static org.mockito.Mockito.withSettings;

import cumbre.common.Texts;
import cumbre.paper.Chat;
import net.kyori.adventure.audience.Audience;
import net.kyori.adventure.text.Component;
import net.kyori.adventure.text.format.TextColor;
import org.bukkit.entity.Player;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The plugin's Adventure stands for that of the newest servers. The paper-check module has the older ones. */
class PaperChatTest {
    private final Player ana = mock(Player.class, withSettings().extraInterfaces(Audience.class));
    private final Chat spigots = mock(Chat.class);
    private Chat chat;

    @BeforeEach
    void findAdventure() throws ReflectiveOperationException {
        chat = new PaperChat(new ServerTexts(Component.class), spigots);
    }

    private static Component writtenLike(Component line) {
        return argThat(copy -> Texts.json(copy).equals(Texts.json(line)));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "Ñandú",
                "<green>+$3 <gray>(<b>3</b> sold)",
                "<!italic><#12ab34><shadow:#112233ff><font:uniform><insert:Ana>Ana",
                "<gradient:red:blue>Cumbre",
                "<click:run_command:'/stats sell'><hover:show_text:'<gold>Sell<newline><u>+15%'><red>Sell</red> ×1.15"
            })
    void theServerGetsACopyThatClientsCannotTellApart(String markup) {
        Component line = Texts.render(markup, name -> null);

        chat.line(ana, line);
        chat.actionBar(ana, line);

        verify((Audience) ana).sendMessage(writtenLike(line));
        verify((Audience) ana).sendActionBar(writtenLike(line));
        verifyNoInteractions(spigots);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Visit <click:open_url:'https://example.org'>us",
                "<click:run_command:'/say one\ntwo'>Speak",
                "<hover:show_item:stone>Stone",
                "<hover:show_text:'<lang:block.minecraft.stone>'>Stone",
                "Press <key:key.jump>"
            })
    void whatTheServerMightRefuseIsSentAsOnSpigot(String markup) {
        Component line = Texts.render(markup, name -> null);

        chat.line(ana, line);
        chat.actionBar(ana, line);

        verify(spigots).line(ana, line);
        verify(spigots).actionBar(ana, line);
        verifyNoInteractions(ana);
    }

    @Test
    void aLineCanHaveMoreStylesThanAreKept() {
        var letters = Component.text();
        for (int colour = 0; colour <= ServerTexts.MOST_STYLES; colour++) {
            letters.append(Component.text("a", TextColor.color(0x123000 + colour)));
        }

        chat.line(ana, letters.build());

        verify((Audience) ana).sendMessage(letters.build());
    }
}
