package cumbre.common;

import cumbre.protocol.Answer;
import cumbre.protocol.Operation;
import cumbre.protocol.Query;
import org.jspecify.annotations.Nullable;

/**
 * Cumbre's money as other plugins use it, from any thread. An account is a UUID or a player's name.
 *
 * <p>No effect is applied here: the caller is in the middle of its own transaction, so they wait for the next tick.
 */
public final class Money {
    private final Core core;
    private final Roster roster;

    /** The balance after an operation, and why the operation was refused if it was. */
    public record Funds(double balance, @Nullable String refusal) {}

    Money(Core core, Roster roster) {
        this.core = core;
        this.roster = roster;
    }

    public Funds balance(String account) {
        return ask(account, new Operation.Balance());
    }

    public Funds deposit(String account, double amount) {
        return change(account, new Operation.Deposit(Wire.real(amount)));
    }

    public Funds withdraw(String account, double amount) {
        return change(account, new Operation.Withdraw(Wire.real(amount)));
    }

    /** As players read it, without colours. */
    public String format(double amount) {
        return core.ask(new Query.FormatMoney(Wire.real(amount))) instanceof Answer.Text found
                ? found.text
                : String.valueOf(amount);
    }

    public String name() {
        return core.ask(new Query.MoneyName()) instanceof Answer.Text found ? found.text : "";
    }

    /** A shop shows the new balance before the engine's word that it is stale can arrive. */
    private Funds change(String account, Operation operation) {
        Funds funds = ask(account, operation);
        PlayerView holder = roster.find(account);
        if (holder != null) {
            holder.placeholders.forget(RenderedPlaceholders.EVERY_TOPIC);
        }
        return funds;
    }

    private Funds ask(String account, Operation operation) {
        return core.ask(new Query.Money(account, operation)) instanceof Answer.Funds funds
                ? new Funds(Wire.number(funds.balance), funds.refusal.orElse(null))
                : new Funds(0, "Cumbre is not keeping that account");
    }
}
