package cumbre.common;

import static org.assertj.core.api.Assertions.assertThat;

import cumbre.protocol.Effect;
import cumbre.protocol.Event;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class ArmorTest extends ScriptedGame {
    private static final List<Optional<String>> HELMET =
            List.of(Optional.of("armor:miner:helmet"), Optional.empty(), Optional.empty(), Optional.empty());

    private List<List<Optional<String>>> reports() {
        return core.heard(Event.Worn.class).stream().map(worn -> worn.tags).toList();
    }

    @Test
    void whatAPlayerJoinsInIsReportedOnTheNextTick() {
        ana.worn = HELMET;

        engine.sweep();

        assertThat(reports()).containsExactly(HELMET);
    }

    @Test
    void aChangeIsReportedOnceHoweverOftenItIsForetold() {
        engine.sweep();
        engine.armor().mayChange(ana.id());
        engine.armor().mayChange(ana.id());
        ana.worn = HELMET;

        engine.sweep();
        engine.armor().mayChange(ana.id());
        engine.sweep();

        assertThat(reports()).containsExactly(HELMET);
    }

    @Test
    void aCheckOfGearReportsWhatHasNotChanged() {
        apply(new Effect.CheckGear(Wire.id(ana.id())));

        assertThat(reports()).containsExactly(Armor.NONE);
    }

    @Test
    void nothingIsReportedOfOneWhoHasLeft() {
        ana.worn = HELMET;
        engine.armor().mayChange(ana.id());
        engine.quit(ana.id());

        engine.sweep();

        assertThat(reports()).isEmpty();
    }
}
