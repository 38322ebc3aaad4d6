package cumbre.common;

import java.util.OptionalDouble;
import java.util.UUID;

/** The outside economy of a host that has none. */
enum NoEconomy implements OutsideEconomy {
    INSTANCE;

    @Override
    public OptionalDouble balance(UUID player) {
        return OptionalDouble.empty();
    }

    @Override
    public boolean deposit(UUID player, double amount) {
        return false;
    }

    @Override
    public boolean withdraw(UUID player, double amount) {
        return false;
    }
}
