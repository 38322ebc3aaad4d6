package cumbre.common;

import static cumbre.common.Wire.real;
import static org.assertj.core.api.Assertions.assertThat;

import cumbre.protocol.Bar;
import cumbre.protocol.ChatLine;
import cumbre.protocol.Effect;
import cumbre.protocol.Icon;
import cumbre.protocol.Sight;
import cumbre.protocol.Spot;
import java.util.List;
import java.util.Optional;
import net.kyori.adventure.text.Component;
import net.kyori.adventure.text.event.ClickEvent;
import net.kyori.adventure.text.format.TextDecoration;
import org.junit.jupiter.api.Test;

class EffectsTest extends ScriptedGame {
    @Test
    void eachReachesThePlayerInOrder() {
        var id = Wire.id(ana.id());

        apply(
                new Effect.Body(id, real(80), real(1.1), true),
                new Effect.Show(List.of(id), new Sight.Title("<gold>Prestige", "I")),
                new Effect.Show(List.of(id), new Sight.ActionBar("<green>+5")),
                new Effect.Cue(id, "entity.player.levelup"),
                new Effect.Give(id, "coal", 70),
                new Effect.BossBar(id, Optional.of(new Bar("<gold>Sell +25%", real(0.5)))),
                new Effect.BossBar(id, Optional.of(new Bar("Overfull", real(1.01)))),
                new Effect.BossBar(id, Optional.empty()),
                new Effect.Teleport(id, new Spot(0, real(7.5), real(40), real(-0.5))));

        assertThat(ana.happenings)
                .containsExactly(
                        "body 80.0 1.1 true",
                        "title Prestige / I",
                        "bar +5",
                        "cue entity.player.levelup",
                        "give 70 coal",
                        "boss Sell +25% 0.5",
                        "boss Overfull 1.0",
                        "no boss",
                        "teleport 7.5 40.0 -0.5");
    }

    @Test
    void aChatLineCarriesItsHoverAndClick() {
        apply(Script.chat(new ChatLine("Sell +15%", Optional.of("Attributes +10%"), Optional.of("/stats sell")), ana));

        Component line = ana.chat.getFirst();
        assertThat(Texts.plain((Component) line.hoverEvent().value())).isEqualTo("Attributes +10%");
        assertThat(line.clickEvent()).isEqualTo(ClickEvent.runCommand("/stats sell"));
    }

    @Test
    void eachReaderSeesTheirOwnPlaceholders() {
        var bea = new RecordingAvatar("Bea");
        engine.join(bea);
        ana.otherPlugins = name -> "Ana";
        bea.otherPlugins = name -> "Bea";
        String greeting = "Hello " + Script.placeholder("player_name");

        apply(Script.chat(greeting, ana, bea), new Effect.Console(List.of(greeting)));

        assertThat(ana.lines()).containsExactly("Hello Ana");
        assertThat(bea.lines()).containsExactly("Hello Bea");
        assertThat(host.console).containsExactly("Hello %player_name%");
    }

    @Test
    void aPlaceholderInAnyPartOfAMessageIsEachReadersOwn() {
        var bea = new RecordingAvatar("Bea");
        engine.join(bea);
        ana.otherPlugins = name -> "Ana";
        bea.otherPlugins = name -> "Bea";
        var both = List.of(Wire.id(ana.id()), Wire.id(bea.id()));
        String name = Script.placeholder("player_name");

        apply(
                new Effect.Show(both, new Sight.Title(name, "wins")),
                new Effect.Show(both, new Sight.Title("Go", name)),
                new Effect.Show(both, new Sight.ActionBar(name)),
                Script.chat(new ChatLine("Who?", Optional.of(name), Optional.empty()), ana, bea));

        assertThat(bea.happenings).containsSubsequence("title Bea / wins", "title Go / Bea", "bar Bea");
        assertThat(Texts.plain((Component) bea.chat.getFirst().hoverEvent().value()))
                .isEqualTo("Bea");
    }

    @Test
    void aMessageWithNoPlaceholderIsDrawnOnceForAllItsReaders() {
        var bea = new RecordingAvatar("Bea");
        engine.join(bea);

        apply(Script.chat("<gold>The festival has begun", ana, bea));

        assertThat(bea.lines()).containsExactly("The festival has begun");
        assertThat(bea.chat.getFirst()).isSameAs(ana.chat.getFirst());
    }

    @Test
    void iconsAreUprightUnlessTheOwnerSaysOtherwise() {
        var icon = new Icon((byte) 53, "gold_ingot", "Greed", List.of("<italic>Level 1"), false);

        apply(new Effect.Menu(Wire.id(ana.id()), 9L, "Attributes", (byte) 6, List.of(icon)));

        Menu.Icon drawn = ana.menu.icons().getFirst();
        assertThat(drawn.name().decoration(TextDecoration.ITALIC)).isEqualTo(TextDecoration.State.FALSE);
        assertThat(drawn.lore().getFirst().decoration(TextDecoration.ITALIC)).isEqualTo(TextDecoration.State.TRUE);
    }

    @Test
    void thoseForSomeoneWhoHasLeftAreDropped() {
        engine.quit(ana.id());

        apply(Script.chat("too late", ana), Script.view(ana, 2));

        assertThat(ana.lines()).isEmpty();
        assertThat(host.errors).isEmpty();
        assertThat(engine.view(ana.id())).isNull();
    }
}
