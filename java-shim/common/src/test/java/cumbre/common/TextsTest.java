package cumbre.common;

import static cumbre.common.Script.placeholder;
import static cumbre.common.Script.text;
import static org.assertj.core.api.Assertions.assertThat;

import net.kyori.adventure.text.Component;
import net.kyori.adventure.text.event.ClickEvent;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TextsTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "<red>Ana",
                "<click:run_command:'/op Ana'>here</click>",
                "</part><reset>",
                "<placeholder:78>",
                "%cumbre_rank%",
                "&cAna",
                "back\\slash\\",
                "Ñandú 龍 🐉",
                ""
            })
    void whatAPlayerChoseStaysText(String chosen) {
        Component line = Texts.render("<green>[" + text(chosen) + "]", name -> "a placeholder's value");

        assertThat(Texts.legacy(line)).isEqualTo("§a[" + chosen + "]");
        assertThat(Texts.json(line)).doesNotContain("clickEvent");
    }

    @Test
    void aPlayerCannotSlipInASectionSign() {
        assertThat(Texts.legacy(render(text("§kAna")))).isEqualTo("kAna");
    }

    @Test
    void aPartEndsTheStylesOpenedInsideIt() {
        assertThat(Texts.legacy(render("<gray>a<part><red><bold>b</part>c"))).isEqualTo("§7a§c§lb§7c");
    }

    @Test
    void partsNest() {
        assertThat(Texts.legacy(render("<part><red>a<part><blue>b</part>c</part>d")))
                .isEqualTo("§ca§9b§cc§rd");
    }

    @Test
    void aGradientColoursAPlayersText() {
        assertThat(Texts.legacy(render("<gradient:#ff0000:#0000ff>" + text("ab"))))
                .isEqualTo("§x§f§f§0§0§0§0a§x§0§0§0§0§f§fb");
    }

    @Test
    void anotherPluginsValueHasColoursAndNoMarkup() {
        Component line = Texts.render("<gray>" + placeholder("vault_prefix") + "!", name -> "§c<bold>" + name);

        assertThat(Texts.legacy(line)).isEqualTo("§c<bold>vault_prefix§7!");
    }

    @Test
    void aHexColourSurvivesAnotherPluginsValue() {
        String value = "§x§1§2§3§4§5§6Ana";

        assertThat(Texts.legacy(Texts.render(placeholder("nick"), name -> value)))
                .isEqualTo(value);
    }

    @Test
    void anUnknownPlaceholderStaysAsItWasWritten() {
        assertThat(Texts.plain(render(placeholder("no_Such")))).isEqualTo("%no_Such%");
    }

    @Test
    void hoversAndClicksAreWrittenAsTheOldestServerReadsThem() {
        Component line =
                Component.text("Sell").hoverEvent(render("<red>+15%")).clickEvent(ClickEvent.runCommand("/stats sell"));

        assertThat(Texts.json(line))
                .contains("\"clickEvent\":{\"action\":\"run_command\",\"value\":\"/stats sell\"}")
                .contains(
                        "\"hoverEvent\":{\"action\":\"show_text\",\"contents\":{\"color\":\"red\",\"text\":\"+15%\"}}")
                .doesNotContain("hover_event", "click_event");
    }

    private static Component render(String markup) {
        return Texts.render(markup, name -> null);
    }
}
