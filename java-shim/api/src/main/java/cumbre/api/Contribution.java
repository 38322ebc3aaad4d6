package cumbre.api;

/**
 * What a {@link Source} gives to one stat.
 *
 * @param stat the stat
 * @param layer where in its formula the value goes
 * @param value 0.05 for +5%, or what is added to a flat stat. It can be negative
 */
public record Contribution(Stat stat, Layer layer, double value) {
    /**
     * Makes one in the usual layer.
     *
     * @param stat the stat
     * @param value 0.05 for +5%, or what is added to a flat stat
     * @return a contribution to {@link Layer#BONUS}
     */
    public static Contribution bonus(Stat stat, double value) {
        return new Contribution(stat, Layer.BONUS, value);
    }
}
