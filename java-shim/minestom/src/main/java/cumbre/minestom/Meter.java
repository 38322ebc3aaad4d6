package cumbre.minestom;

/** Whatever the server has Cumbre do passes through here, so that it can be timed. */
@FunctionalInterface
public interface Meter {
    Meter OFF = (_, work) -> work.run();

    /** Any thread may call, and {@code work} may call again. */
    void run(String part, Runnable work);
}
