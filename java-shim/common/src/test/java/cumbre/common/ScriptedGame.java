package cumbre.common;

import cumbre.protocol.Effect;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;

/** The shim on a scripted core, with Ana online and seated. */
abstract class ScriptedGame {
    final ScriptedCore core = new ScriptedCore();
    final RecordingHost host = new RecordingHost();
    final Engine engine = new Engine(core);
    final RecordingAvatar ana = new RecordingAvatar("Ana");
    PlayerView anasView;

    @BeforeEach
    void seatAna() {
        core.queue(Script.declare(List.of("sell"), "cumbre.stats"));
        engine.attach(host);
        anasView = engine.join(ana);
        apply(Script.view(ana, 1.15));
    }

    void apply(Effect... effects) {
        core.queue(effects);
        engine.tick();
    }
}
