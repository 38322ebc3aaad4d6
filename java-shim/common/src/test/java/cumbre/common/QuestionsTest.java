package cumbre.common;

import static org.assertj.core.api.Assertions.assertThat;

import cumbre.protocol.Event;
import cumbre.protocol.Item;
import cumbre.protocol.Pile;
import cumbre.protocol.Question;
import cumbre.protocol.Response;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class QuestionsTest extends ScriptedGame {
    private static final long TICKET = 41;
    private static final Response YES = new Response.Yes();
    private static final Response NO = new Response.No();
    private static final Response UNKNOWN = new Response.Unknown();
    private static final Item BELL = new Item(
            "bell",
            Optional.of("<gold>Market Day"),
            List.of("One hour"),
            List.of(),
            false,
            Optional.empty(),
            Optional.of("tag"),
            Optional.empty());
    private static final Question DELIVER = new Question.Deliver(BELL, 1);
    private static final Question TAKE = new Question.Take("tag", 0);

    private final Ledger ledger = new Ledger();

    @Test
    void anItemIsDeliveredAndTakenOnce() {
        assertThat(answerTo(DELIVER)).isEqualTo(YES);
        assertThat(Texts.legacy(ana.items.getFirst().name())).isEqualTo("§6Market Day");

        assertThat(answerTo(TAKE)).isEqualTo(YES);
        assertThat(answerTo(TAKE)).isEqualTo(NO);
    }

    @Test
    void anItemIsProvidedOnlyToOneWhoLacksIt() {
        assertThat(answerTo(new Question.Provide(BELL))).isEqualTo(YES);
        assertThat(answerTo(new Question.Provide(BELL))).isEqualTo(YES);

        assertThat(ana.items).hasSize(1);
    }

    @Test
    void nothingIsCollectedFromAPlayerWhoHasLeft() {
        var collect = new Question.Collect(List.of("coal"));
        assertThat(answerTo(collect)).isEqualTo(new Response.Collected(List.of(new Pile("coal", 1))));

        engine.quit(ana.id());

        assertThat(answerTo(collect)).isEqualTo(new Response.Collected(List.of()));
    }

    @Test
    void anItemThatDoesNotFitIsANo() {
        ana.hasRoom = false;

        assertThat(answerTo(DELIVER)).isEqualTo(NO);
    }

    @Test
    void aPlayerWhoHasLeftGetsCommandsAndMoneyButNoItems() {
        host.economy = ledger;
        answerTo(DELIVER);
        engine.quit(ana.id());

        assertThat(answerTo(DELIVER)).isEqualTo(NO);
        assertThat(answerTo(TAKE)).isEqualTo(NO);
        assertThat(answerTo(new Question.Run("reward Ana"))).isEqualTo(YES);
        assertThat(answerTo(new Question.Deposit("12.5"))).isEqualTo(YES);
        assertThat(ana.items).hasSize(1);
        assertThat(host.commands).containsExactly("reward Ana");
        assertThat(ledger.balances).containsEntry(ana.id(), 12.5);
    }

    @Test
    void aHostWithNoEconomyRefusesPayments() {
        assertThat(answerTo(new Question.Deposit("1"))).isEqualTo(NO);
        assertThat(answerTo(new Question.Withdraw("1"))).isEqualTo(NO);
    }

    @Test
    void aWithdrawalIsTheEconomysToRefuse() {
        host.economy = ledger;
        ledger.balances.put(ana.id(), 10.0);

        assertThat(answerTo(new Question.Withdraw("7.5"))).isEqualTo(YES);
        assertThat(answerTo(new Question.Withdraw("7.5"))).isEqualTo(NO);
    }

    @Test
    void whatThrowsIsUnknownAndLogged() {
        host.economy = ledger;
        ledger.broken = true;
        host.onCommand = command -> {
            throw new NoClassDefFoundError("an unloaded plugin");
        };

        assertThat(answerTo(new Question.Deposit("1"))).isEqualTo(UNKNOWN);
        assertThat(answerTo(new Question.Run("reward"))).isEqualTo(UNKNOWN);
        assertThat(host.errors)
                .satisfiesExactly(
                        first -> assertThat(first).contains("on fire"),
                        second -> assertThat(second).contains("an unloaded plugin"));
    }

    /** Fails unless there is exactly one. */
    private Response answerTo(Question question) {
        core.events.clear();
        apply(Script.ask(TICKET, ana, question));
        List<Event.Answered> answers = core.heard(Event.Answered.class);
        assertThat(answers).extracting(answer -> answer.ticket).containsExactly(TICKET);
        return answers.getFirst().response;
    }
}
