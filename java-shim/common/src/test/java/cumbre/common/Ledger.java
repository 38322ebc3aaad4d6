package cumbre.common;

import java.util.HashMap;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.UUID;

/** Another plugin's economy, which allows no debt. */
final class Ledger implements OutsideEconomy {
    final Map<UUID, Double> balances = new HashMap<>();
    boolean broken;
    int reads;

    @Override
    public OptionalDouble balance(UUID player) {
        reads++;
        return OptionalDouble.of(held(player));
    }

    @Override
    public boolean deposit(UUID player, double amount) {
        balances.put(player, held(player) + amount);
        return true;
    }

    @Override
    public boolean withdraw(UUID player, double amount) {
        return held(player) >= amount && deposit(player, -amount);
    }

    private double held(UUID player) {
        if (broken) {
            throw new IllegalStateException("the ledger is on fire");
        }
        return balances.getOrDefault(player, 0.0);
    }
}
