package cumbre.api;

/** Something that makes a player stronger or richer. It stays valid across {@code /cumbre reload}. */
public interface Stat {
    /**
     * Names the stat.
     *
     * @return its key, as in the config files
     */
    String key();
}
