package cumbre.common;

import cumbre.protocol.Effect;
import cumbre.protocol.Hot;
import cumbre.protocol.Start;
import cumbre.protocol.Vocabulary;
import java.nio.file.Path;
import java.util.List;

/** An engine whose effects can be taken before they are drawn. It is in this package to reach past {@link Engine}. */
public final class TappedEngine {
    private final Core core;
    private final Engine engine;

    public TappedEngine(Path folder, Vocabulary vocabulary) throws CannotStartException {
        NativeLibrary.load(folder);
        core = NativeCore.start(new Start(folder.toAbsolutePath().toString(), vocabulary, false));
        engine = new Engine(core);
    }

    public Engine engine() {
        return engine;
    }

    /** The engine's part of a tick. Returns whether it left effects. */
    public boolean tick() {
        return (core.tick() & Hot.EFFECTS_WAIT) != 0;
    }

    /** Draws the effects that were held back, by a call that changes nothing. */
    public void applyEffects() {
        engine.mayBuild(null, 0, 0, 0, 0);
    }

    /** The pets' part of {@link Engine#sweep}, for as many ticks as have one steering. */
    public void steer(Lane lane) {
        for (int tick = 0; tick < Hot.TICKS_BETWEEN_STEERINGS; tick++) {
            engine.pets().tick(lane);
        }
    }

    /** The effects that wait, decoded, with their text still as markup. */
    public List<Effect> takeEffects() {
        return core.drain();
    }
}
