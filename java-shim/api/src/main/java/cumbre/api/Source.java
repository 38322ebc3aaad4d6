package cumbre.api;

import java.util.UUID;

/**
 * An addon's line in {@code /stats}. Any thread may call. Nothing of it is stored.
 *
 * <p>What it gives to one player and what it gives to all are kept apart, and add up. A read shows a change for one
 * player by the next tick, and a change for all within a few.
 */
public interface Source {
    /**
     * Replaces what it gives to one player. That ends when they leave.
     *
     * @param player their UUID
     * @param contributions all that it is to give them
     * @throws IllegalArgumentException with nothing changed, if they are offline or a contribution is not valid
     */
    void set(UUID player, Contribution... contributions);

    /**
     * Takes back what {@link #set} gave.
     *
     * @param player their UUID, whether they are online or not
     */
    void clear(UUID player);

    /**
     * Replaces what it gives to everyone on this server, those who join later too.
     *
     * @param contributions all that it is to give them
     * @throws IllegalArgumentException with nothing changed, if a contribution is not valid
     */
    void setForAll(Contribution... contributions);

    /** Takes back what {@link #setForAll} gave. */
    void clearForAll();
}
