package cumbre.common;

import cumbre.protocol.Effect;
import cumbre.protocol.Event;
import cumbre.protocol.Item;
import cumbre.protocol.Question;
import cumbre.protocol.Response;
import java.util.List;
import java.util.UUID;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Does what the engine asks of the server, and answers exactly once, whatever happens. */
record Questions(Host host, Placeholders placeholders, OutsideBalances balances, Consumer<Event> send) {
    /** {@code view} is null if the player is not here. */
    void answer(Effect.Ask ask, @Nullable PlayerView view) {
        UUID player = Wire.uuid(ask.player);
        Response response = new Response.Unknown();
        try {
            response = attempt(ask.question, player, view == null ? null : view.avatar);
        } finally {
            send.accept(new Event.Answered(ask.ticket, response));
            if (view != null
                    && (ask.question instanceof Question.Deposit || ask.question instanceof Question.Withdraw)) {
                balances.reportAfterPayment(view, response instanceof Response.Yes);
            }
        }
    }

    private Response attempt(Question question, UUID player, @Nullable Avatar avatar) {
        return switch (question) {
            case Question.Deliver deliver ->
                yesIf(avatar != null && avatar.deliver(sights(avatar).item(deliver.item), deliver.count));
            case Question.Provide provide -> yesIf(avatar != null && provide(avatar, provide.item));
            case Question.Bind bind ->
                yesIf(avatar != null && avatar.bind(sights(avatar).bond(bind.bond)));
            case Question.Collect collect ->
                new Response.Collected(avatar == null ? List.of() : avatar.collect(collect.items));
            case Question.Take take -> yesIf(avatar != null && avatar.take(take.tag, take.slot));
            case Question.Search search -> new Response.Found(avatar == null ? List.of() : search(avatar, search));
            case Question.May may -> yesIf(avatar == null || host.allows(player, may.intent));
            case Question.Run run -> {
                host.runCommand(run.command);
                yield new Response.Yes();
            }
            case Question.Deposit deposit -> yesIf(host.economy().deposit(player, Double.parseDouble(deposit.amount)));
            case Question.Withdraw withdraw ->
                yesIf(host.economy().withdraw(player, Double.parseDouble(withdraw.amount)));
        };
    }

    private boolean provide(Avatar avatar, Item item) {
        return item.tag.filter(avatar::has).isPresent()
                || avatar.deliver(sights(avatar).item(item), 1);
    }

    private static List<String> search(Avatar avatar, Question.Search search) {
        return avatar.tags().stream()
                .filter(tag -> tag.startsWith(search.prefix))
                .toList();
    }

    private Sights sights(Avatar avatar) {
        return new Sights(placeholders, avatar);
    }

    private static Response yesIf(boolean done) {
        return done ? new Response.Yes() : new Response.No();
    }
}
