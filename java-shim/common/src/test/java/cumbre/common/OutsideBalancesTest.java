package cumbre.common;

import static org.assertj.core.api.Assertions.assertThat;

import cumbre.protocol.Economy;
import cumbre.protocol.Event;
import cumbre.protocol.Question;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class OutsideBalancesTest extends ScriptedGame {
    private final Ledger ledger = new Ledger();

    @BeforeEach
    void moveToTheLedger() {
        host.economy = ledger;
        anaHas(100);
        apply(Script.declare(new Economy.Outside()));
        assertThat(reported()).containsExactly(100.0);
        core.events.clear();
        ledger.reads = 0;
    }

    @Test
    void oneFollowsAJoin() {
        engine.join(new RecordingAvatar("Bea"));

        assertThat(core.events).hasExactlyElementsOfTypes(Event.Joined.class, Event.OutsideBalance.class);
    }

    @Test
    void aChangeComesBeforeACommandOrAClickAndOnlyOnce() {
        anaHas(1);
        engine.command(ana.id(), "balance");
        engine.command(ana.id(), "balance");
        anaHas(2);
        engine.menuClicked(ana.id(), 1, 0);
        anaHas(3);
        engine.itemUsed(ana.id(), "tag", 0);

        assertThat(core.events)
                .hasExactlyElementsOfTypes(
                        Event.OutsideBalance.class,
                        Event.Located.class,
                        Event.Command.class,
                        Event.Located.class,
                        Event.Command.class,
                        Event.OutsideBalance.class,
                        Event.MenuClicked.class,
                        Event.OutsideBalance.class,
                        Event.ItemUsed.class);
        assertThat(reported()).containsExactly(1.0, 2.0, 3.0);
    }

    @Test
    void oneFollowsAPaymentEvenIfAnotherPluginsHasCancelledItOut() {
        anaHas(150);

        apply(Script.ask(1, ana, new Question.Withdraw("50")));

        assertThat(core.events).hasExactlyElementsOfTypes(Event.Answered.class, Event.OutsideBalance.class);
        assertThat(reported()).containsExactly(100.0);
    }

    @Test
    void oneFollowsARefusalThatShowsTheLastToBeOld() {
        anaHas(5);

        apply(Script.ask(1, ana, new Question.Withdraw("50")), Script.ask(2, ana, new Question.Withdraw("50")));

        assertThat(reported()).containsExactly(5.0);
    }

    @Test
    void theSweepFindsAChangeWithOneReadEachSecond() {
        anaHas(7);

        sweepForSeconds(3);

        assertThat(reported()).containsExactly(7.0);
        assertThat(ledger.reads).isEqualTo(3);
    }

    @Test
    void noneIsReadWhileMoneyIsCumbresOwn() {
        apply(Script.declare(new Economy.Own()));

        engine.command(ana.id(), "balance");
        sweepForSeconds(1);

        assertThat(ledger.reads).isZero();
    }

    @Test
    void whatIsNotANumberIsNotReported() {
        anaHas(Double.NaN);

        sweepForSeconds(1);

        assertThat(reported()).isEmpty();
    }

    @Test
    void anEconomyThatThrowsIsLoggedOnceAndStopsNoCommand() {
        ledger.broken = true;

        sweepForSeconds(3);
        engine.command(ana.id(), "stats");

        assertThat(host.errors).singleElement().asString().contains("Ana", "on fire");
        assertThat(core.events).hasExactlyElementsOfTypes(Event.Located.class, Event.Command.class);
    }

    private void anaHas(double balance) {
        ledger.balances.put(ana.id(), balance);
    }

    private void sweepForSeconds(int seconds) {
        IntStream.range(0, seconds * Lookout.TICKS_BETWEEN_BALANCE_READS).forEach(tick -> engine.sweep());
    }

    private List<Double> reported() {
        return core.heard(Event.OutsideBalance.class).stream()
                .map(report -> Wire.number(report.balance))
                .toList();
    }
}
