package cumbre.api;

/**
 * One player's current stats. A read takes no lock, allocates nothing, and is safe on any thread.
 *
 * <p>Until their profile has loaded, and once they have left, each stat reads as for a player with no bonuses. A
 * player who joins again has a new {@code PlayerStats}.
 */
public interface PlayerStats {
    /**
     * Reads a stat that scales something.
     *
     * @param stat such as {@code sell}
     * @return all of its layers multiplied: 1.15 for +15%
     */
    double multiplier(Stat stat);

    /**
     * Reads a flat stat.
     *
     * @param stat such as {@code max-health} or {@code crit-chance}
     * @return its base plus every contribution: 100 for 100 health, 0.1 for a 10% chance
     */
    double value(Stat stat);
}
