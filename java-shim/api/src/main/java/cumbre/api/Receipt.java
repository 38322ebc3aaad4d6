package cumbre.api;

import java.util.Optional;

/**
 * What came of a deposit or a withdrawal.
 *
 * @param balance the balance afterwards, or 0 if the player's profile is not on this server
 * @param refusal why nothing was moved, if nothing was
 */
public record Receipt(double balance, Optional<String> refusal) {
    /**
     * Tells whether the amount was moved.
     *
     * @return true if there is no refusal
     */
    public boolean succeeded() {
        return refusal.isEmpty();
    }
}
