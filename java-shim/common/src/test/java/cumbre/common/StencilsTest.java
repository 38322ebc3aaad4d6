package cumbre.common;

import static cumbre.common.Script.text;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import net.kyori.adventure.text.Component;
import net.kyori.adventure.text.TextComponent;
import net.kyori.adventure.text.format.Style;
import org.junit.jupiter.api.Test;

class StencilsTest {
    private static final List<String> PIECES = List.of(
            "<red>",
            "</red>",
            "<#12ab34>",
            "<b>",
            "<!b>",
            "<u>",
            "<part>",
            "</part>",
            "<reset>",
            "<br>",
            "<gradient:red:blue>",
            "</gradient>",
            "<rainbow>",
            "<hover:show_text:'<red>5 > 4'>",
            "<hover:show_text:tip>",
            "<click:run_command:\"/pay ",
            "\">",
            "<key:key.jump>",
            "<player>",
            "<",
            ">",
            "\\",
            "'",
            "\0",
            "\n",
            " ",
            "7",
            "1,250.5K",
            "Ñandú 🐉",
            text("Ana"),
            text("<b>§l"),
            text(""));

    private final List<String> parsed = new ArrayList<>();
    private final Stencils stencils = new Stencils(markup -> {
        parsed.add(markup);
        return Texts.parse(markup);
    });

    @Test
    void anyMarkupLooksAsIfItHadBeenParsed() {
        var random = new Random(1);
        for (int trial = 0; trial < 5000; trial++) {
            String markup = random.ints(random.nextInt(7), 0, PIECES.size())
                    .mapToObj(PIECES::get)
                    .collect(Collectors.joining());

            assertThat(looks(stencils.draw(markup))).as(markup).isEqualTo(looks(Texts.parse(markup)));
        }
    }

    @Test
    void aLineWithOtherWordsIsNotParsedAgain() {
        stencils.draw("<green>+$5 <gray>for " + text("Ana"));
        parsed.clear();

        Component line = stencils.draw("<green>+$1,250 <gray>to " + text("Bea"));

        assertThat(Texts.legacy(line)).isEqualTo("§a+$1,250 §7to Bea");
        assertThat(parsed).isEmpty();
    }

    @Test
    void aBroadcastWithAGradientIsParsedForItsFirstReaderOnly() {
        Component first = stencils.draw("<gradient:red:blue>Prestige");

        assertThat(stencils.draw("<gradient:red:blue>Prestige")).isSameAs(first);
    }

    @Test
    void whatIsKeptHasALimit() {
        stencils.draw("<red>a");
        for (int line = 0; line <= Stencils.MOST_CHARACTERS / 1000; line++) {
            stencils.draw("\\" + line + "x".repeat(1000));
        }
        parsed.clear();

        stencils.draw("<red>a");

        assertThat(parsed).isNotEmpty();
    }

    /** Each character with the style that a client gives it. A space has no colour to see. */
    private static List<String> looks(Component text) {
        var looks = new ArrayList<String>();
        addLooks(text, Style.empty(), looks);
        return looks;
    }

    private static void addLooks(Component text, Style inherited, List<String> looks) {
        Style style = text.style().merge(inherited, Style.Merge.Strategy.IF_ABSENT_ON_TARGET);
        String own = text instanceof TextComponent words ? words.content() : "⌨";
        own.chars().forEach(unit -> looks.add((char) unit + (Character.isWhitespace(unit) ? "" : " " + style)));
        text.children().forEach(child -> addLooks(child, style, looks));
    }
}
