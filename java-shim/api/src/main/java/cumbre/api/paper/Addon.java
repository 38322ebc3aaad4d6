package cumbre.api.paper;

import cumbre.api.Enchant;
import cumbre.api.Source;
import cumbre.api.Stat;

/**
 * One plugin's additions. They outlast {@code /cumbre reload} and end when the plugin is disabled, after which calls
 * here and on its sources change nothing.
 *
 * <p>Any thread may call. A stat or an enchant has Cumbre parse its config again, so add those in {@code onEnable}.
 */
public interface Addon {
    /**
     * Declares a stat that scales something. One that exists already is left as it is.
     *
     * @param key as config files, commands and placeholders will name it
     * @param name what players read, written as in a config file
     * @return the stat, which can be read and given to at once
     * @throws IllegalArgumentException if the key or the name is not valid
     */
    Stat declareStat(String key, String name);

    /**
     * Declares a stat that is a base plus its contributions. One that exists already is left as it is.
     *
     * @param key as config files, commands and placeholders will name it
     * @param name what players read, written as in a config file
     * @param base its value for a player with no contributions
     * @return the stat, which can be read and given to at once
     * @throws IllegalArgumentException if the key, the name or the base is not valid
     */
    Stat declareFlatStat(String key, String name, double base);

    /**
     * Names a source of bonuses. It gives nothing until it is set.
     *
     * @param name what {@code /stats} shows, as plain text
     * @return the source. Two of one name from one plugin are the same source
     */
    Source source(String name);

    /**
     * Adds an enchant, or replaces this plugin's of the same key. Players keep their levels while it is away.
     *
     * @param enchant its settings
     * @param callback what it does
     * @throws IllegalArgumentException if a setting is not valid, or another addon has the key
     */
    void registerEnchant(Enchant enchant, EnchantCallback callback);
}
