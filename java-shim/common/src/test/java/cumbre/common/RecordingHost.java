package cumbre.common;

import cumbre.protocol.Declaration;
import cumbre.protocol.Effect;
import cumbre.protocol.Severity;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import net.kyori.adventure.text.Component;

/** A server that writes down what it is told to do. */
class RecordingHost implements Host {
    final List<String> commands = new ArrayList<>();
    final List<String> console = new CopyOnWriteArrayList<>();
    final List<String> errors = new CopyOnWriteArrayList<>();
    final List<Effect.Blocks> fills = new ArrayList<>();
    final List<Effect.Clear> clears = new ArrayList<>();
    final RecordingStage stage = new RecordingStage();
    Consumer<String> onCommand = command -> {};
    boolean onItsOwnThread = true;
    OutsideEconomy economy = Host.super.economy();
    Declaration declaration;
    private final Lane lane = new Lane(this::mayApplyEffects);

    @Override
    public boolean mayApplyEffects() {
        return onItsOwnThread;
    }

    @Override
    public Lane lane() {
        return lane;
    }

    @Override
    public void declare(Declaration declared) {
        declaration = declared;
    }

    @Override
    public void fill(Effect.Blocks blocks) {
        fills.add(blocks);
    }

    @Override
    public void clear(Effect.Clear clear) {
        clears.add(clear);
    }

    @Override
    public Stage stage() {
        return stage;
    }

    @Override
    public void runCommand(String command) {
        onCommand.accept(command);
        commands.add(command);
    }

    @Override
    public OutsideEconomy economy() {
        return economy;
    }

    @Override
    public void tellConsole(Component line) {
        console.add(Texts.plain(line));
    }

    @Override
    public void log(Severity severity, String text) {
        (severity instanceof Severity.Error ? errors : console).add(text);
    }
}
