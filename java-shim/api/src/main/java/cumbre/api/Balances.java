package cumbre.api;

import java.util.OptionalDouble;
import java.util.UUID;

/** Players' currencies. On Paper and Spigot it comes from the services manager. Any thread may call, and none waits for storage. */
public interface Balances {
    /**
     * Reads a balance.
     *
     * @param player their UUID
     * @param currency its id, such as {@code gems}
     * @return the balance, or nothing if their profile is not loaded on this server
     * @throws IllegalArgumentException if there is no such currency
     */
    OptionalDouble balance(UUID player, String currency);

    /**
     * Adds to a balance, also of a player who is offline or on another server. No stat multiplies it.
     *
     * @param player their UUID
     * @param currency its id
     * @param amount not negative
     * @return whether it was taken on
     * @throws IllegalArgumentException if there is no such currency
     */
    Receipt deposit(UUID player, String currency, double amount);

    /**
     * Takes all of an amount, or none. It is refused if they have too little, if their profile is not loaded on this
     * server, and for a currency that another plugin's economy keeps.
     *
     * @param player their UUID
     * @param currency its id
     * @param amount not negative
     * @return whether it was taken
     * @throws IllegalArgumentException if there is no such currency
     */
    Receipt withdraw(UUID player, String currency, double amount);
}
