package cumbre.bench;

/** An operation that the engine refuses is fast, and its time means nothing. */
final class Checks {
    private Checks() {}

    static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new IllegalStateException("The benchmark would time the wrong thing: " + otherwise);
        }
    }
}
