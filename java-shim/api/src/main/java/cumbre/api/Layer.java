package cumbre.api;

/** Where a contribution goes in {@code (1 + bonus) * (1 + general) * (1 + arsenal * upgrade-power) * own factors}. */
public enum Layer {
    /** The usual one, and the total that {@code /stats} lists. */
    BONUS,
    /** A second sum, which multiplies the first. */
    GENERAL,
    /** A third sum, which {@code upgrade-power} scales. That stat has no such layer itself. */
    ARSENAL,
    /** A factor of its own: 0.05 multiplies the stat by 1.05. */
    OWN
}
