package cumbre.common;

import cumbre.api.Balances;
import cumbre.api.Receipt;
import cumbre.protocol.Answer;
import cumbre.protocol.Operation;
import cumbre.protocol.Query;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.UUID;

/** Like {@link Money}, it applies no effect in the middle of the caller's transaction. */
record AddonBalances(Core core, Roster roster) implements Balances {
    @Override
    public OptionalDouble balance(UUID player, String currency) {
        Receipt read = ask(player, currency, new Operation.Balance());
        return read.succeeded() ? OptionalDouble.of(read.balance()) : OptionalDouble.empty();
    }

    @Override
    public Receipt deposit(UUID player, String currency, double amount) {
        return change(player, currency, new Operation.Deposit(Wire.real(amount)));
    }

    @Override
    public Receipt withdraw(UUID player, String currency, double amount) {
        return change(player, currency, new Operation.Withdraw(Wire.real(amount)));
    }

    private Receipt change(UUID player, String currency, Operation operation) {
        Receipt receipt = ask(player, currency, operation);
        PlayerView holder = roster.view(player);
        if (holder != null) {
            holder.placeholders.forget(RenderedPlaceholders.EVERY_TOPIC);
        }
        return receipt;
    }

    private Receipt ask(UUID player, String currency, Operation operation) {
        return switch (core.ask(new Query.Balance(Wire.id(player), currency, operation))) {
            case Answer.Funds funds -> new Receipt(Wire.number(funds.balance), funds.refusal);
            case Answer.Refusal refusal -> throw new IllegalArgumentException(refusal.cause);
            default -> new Receipt(0, Optional.of("Cumbre is not keeping that account"));
        };
    }
}
