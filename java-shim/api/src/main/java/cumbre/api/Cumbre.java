package cumbre.api;

import java.util.Optional;
import java.util.UUID;

/**
 * The way in for addons. On Paper and Spigot it comes from the services manager. Any thread may call.
 *
 * <p>Addons use the interfaces of this package and never implement them: later releases add methods.
 */
public interface Cumbre {
    /**
     * Looks up a stat. Do this once, and keep the result.
     *
     * @param key as in the config files: {@code sell}, {@code extraction:metal}
     * @return the stat, or nothing if the configuration has no such stat
     */
    Optional<Stat> stat(String key);

    /**
     * Looks up a player's stats. The result can be kept for as long as they stay online.
     *
     * @param player their UUID
     * @return their stats, or nothing if they are offline
     */
    Optional<PlayerStats> player(UUID player);
}
