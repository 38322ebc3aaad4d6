package cumbre.common;

import cumbre.api.Stat;

/** {@code index} is its place in every view, and {@code neutral} its result for a player with no contributions. */
record DeclaredStat(String key, int index, double neutral) implements Stat {}
