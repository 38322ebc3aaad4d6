package cumbre.common;

import cumbre.protocol.Look;
import cumbre.protocol.Spot;
import java.util.List;
import java.util.UUID;
import net.kyori.adventure.text.Component;
import org.jspecify.annotations.Nullable;

/** The server's entities, as {@link Puppets} and {@link Pets} need them. */
public interface Stage {
    /** Whether an entity could be put there without loading a chunk. */
    boolean isLoaded(Spot at);

    /** In full health, and never to be saved with the world. Null if the server refuses. */
    @Nullable
    Figure spawn(Puppet puppet);

    /** Whether that world removes monsters. */
    boolean isPeaceful(int world);

    /** Beside its owner, with no mind or weight, and never to be saved with the world. Null if the server refuses. */
    @Nullable
    Flyer spawnPet(Avatar owner, Look look, Component name);

    /** A bar that nobody sees yet. It is apart from a player's one {@link Avatar#showBossBar}. */
    HealthBar bar(Component name);

    /** What one spawn put in the world. */
    interface Figure extends Placed {
        /** Those that {@link Puppets#of} has to know. */
        List<UUID> entities();

        /** False once it has been unloaded or removed, by anyone, or is in another thread's region. */
        boolean isThere();

        /** From 0 to 1. */
        double healthLeft();

        /** Moves it to its puppet's place. */
        void putBack();

        /** Harmless if it is gone already, and from any region. */
        void remove();
    }

    interface HealthBar {
        /** From 0 to 1. */
        void fill(float progress);

        void show(Avatar viewer);

        /** They may have left. */
        void hide(Avatar viewer);
    }
}
