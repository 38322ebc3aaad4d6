package cumbre.api;

import java.math.BigDecimal;

/**
 * A pickaxe enchant that players buy in {@code /enchants}. An entry of {@code enchants.yml} with the same key takes the
 * place of these settings.
 *
 * @param key its id, under which players' levels are stored
 * @param name written as in a config file, so it can have colours
 * @param icon an item, such as {@code emerald}
 * @param maxLevel the highest level
 * @param cost of each level
 * @param chance that it fires on a block
 */
public record Enchant(String key, String name, String icon, int maxLevel, Cost cost, Chance chance) {
    /**
     * A price that rises evenly.
     *
     * @param currency its id, such as {@code tokens}
     * @param first the price of level 1
     * @param plus how much dearer each further level is
     */
    public record Cost(String currency, BigDecimal first, BigDecimal plus) {}

    /**
     * A chance that rises evenly. The stat {@code enchant-chance:<key>} multiplies it.
     *
     * @param first at level 1: 0.01 for 1%
     * @param plus what each further level adds
     */
    public record Chance(double first, double plus) {}
}
