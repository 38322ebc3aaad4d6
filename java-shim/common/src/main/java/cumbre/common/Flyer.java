package cumbre.common;

import cumbre.protocol.Flourish;
import java.util.UUID;

/** A pet's entity. Its place is that of its feet. */
public interface Flyer extends Placed {
    UUID id();

    /** False once it has been unloaded or removed, by anyone, or is in another thread's region. */
    boolean isThere();

    /** Until the next steering: its velocity in blocks for each tick, and which way its head and body face. */
    void fly(double east, double up, double south, float yaw);

    /** Puts it beside its owner, at rest. False if the server refuses, and it is then replaced. */
    boolean rejoin();

    void flourish(Flourish flourish);

    /** Harmless if it is gone already, and from any region. */
    void remove();
}
