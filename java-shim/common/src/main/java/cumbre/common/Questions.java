package cumbre.common;

import cumbre.protocol.Effect;
import cumbre.protocol.Event;
import cumbre.protocol.Question;
import cumbre.protocol.Response;
import java.util.UUID;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Does what the engine asks of the server, and answers exactly once, whatever happens. */
record Questions(Host host, Roster roster, Placeholders placeholders, OutsideBalances balances, Consumer<Event> send) {
    void answer(Effect.Ask ask) {
        UUID player = Wire.uuid(ask.player);
        PlayerView view = roster.view(player);
        Response response = new Response.Unknown();
        try {
            boolean done = attempt(ask.question, player, view == null ? null : view.avatar);
            response = done ? new Response.Yes() : new Response.No();
        } finally {
            send.accept(new Event.Answered(ask.ticket, response));
            if (view != null
                    && (ask.question instanceof Question.Deposit || ask.question instanceof Question.Withdraw)) {
                balances.reportAfterPayment(view, response instanceof Response.Yes);
            }
        }
    }

    private boolean attempt(Question question, UUID player, @Nullable Avatar avatar) {
        return switch (question) {
            case Question.Deliver deliver ->
                avatar != null && avatar.deliver(new Sights(placeholders, avatar).item(deliver.item));
            case Question.Take take -> avatar != null && avatar.take(take.tag, take.slot);
            case Question.Run run -> {
                host.runCommand(run.command);
                yield true;
            }
            case Question.Deposit deposit -> host.economy().deposit(player, Double.parseDouble(deposit.amount));
            case Question.Withdraw withdraw -> host.economy().withdraw(player, Double.parseDouble(withdraw.amount));
        };
    }
}
