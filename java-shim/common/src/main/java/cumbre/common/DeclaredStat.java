package cumbre.common;

import cumbre.api.Stat;

/** A stat's place in every view. An addon has its own in hand before the declaration that gives it a place is applied. */
final class DeclaredStat implements Stat {
    private static final int NOWHERE = Integer.MAX_VALUE;

    private final String key;
    private volatile int index = NOWHERE;
    private volatile double neutral;

    DeclaredStat(String key, double neutral) {
        this.key = key;
        this.neutral = neutral;
    }

    @Override
    public String key() {
        return key;
    }

    /** {@code withoutContributions} is its result for a player who has none. */
    void place(int position, double withoutContributions) {
        neutral = withoutContributions;
        index = position;
    }

    double readFrom(double[] stats) {
        int position = index;
        return position < stats.length ? stats[position] : neutral;
    }

    @Override
    public String toString() {
        return key;
    }
}
