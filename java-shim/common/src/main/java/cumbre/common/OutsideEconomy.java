package cumbre.common;

import java.util.OptionalDouble;
import java.util.UUID;

/** Another plugin's money. A payment returns false if it certainly was not made, and throws if that is not known. */
public interface OutsideEconomy {
    /** Empty while no plugin provides an economy. */
    OptionalDouble balance(UUID player);

    boolean deposit(UUID player, double amount);

    boolean withdraw(UUID player, double amount);
}
