package cumbre.common;

import cumbre.protocol.Creature;
import cumbre.protocol.Strike;
import java.util.UUID;

/** Something living that a pet may chase. Its place is that of its feet. */
public interface Quarry extends Placed {
    UUID id();

    Creature creature();

    /** False once it has died, left, or been unloaded or removed, and in another thread's region. */
    boolean isThere();

    double width();

    double height();

    /**
     * Deals the damage as an attack by {@code owner}, and leaves its invulnerability as it was. False if the server
     * cancels that. If not, it gets the afflictions, the fire and the flourish, and a mob turns on {@code pet}.
     */
    boolean suffer(Strike strike, Avatar owner, Flyer pet);
}
