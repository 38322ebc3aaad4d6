package cumbre.bench;

import cumbre.common.Engine;
import cumbre.common.Host;
import cumbre.protocol.Declaration;
import cumbre.protocol.Effect;
import cumbre.protocol.Severity;
import java.util.List;
import java.util.Objects;
import net.kyori.adventure.text.Component;
import org.jspecify.annotations.Nullable;

/** A server with no world but the contents of its mine. */
final class BenchHost implements Host {
    private final Engine engine;
    private List<String> blocks = List.of();
    private Effect.@Nullable Blocks mine;
    private boolean holding;

    BenchHost(Engine engine) {
        this.engine = engine;
    }

    /** While set, effects stay in the engine. */
    void holdEffects(boolean hold) {
        holding = hold;
    }

    /** The latest fill. */
    Effect.Blocks mine() {
        return Objects.requireNonNull(mine, "The mine has not been filled");
    }

    int blockNumber(String name) {
        return blocks.indexOf(name);
    }

    @Override
    public boolean mayApplyEffects() {
        return !holding;
    }

    @Override
    public void declare(Declaration declaration) {
        blocks = declaration.blocks;
        engine.labelsTaken(List.of());
    }

    @Override
    public void fill(Effect.Blocks fill) {
        mine = fill;
        engine.blocksWritten(fill.ticket);
    }

    @Override
    public void runCommand(String command) {}

    @Override
    public void tellConsole(Component line) {}

    @Override
    public void log(Severity severity, String text) {
        if (!(severity instanceof Severity.Info)) {
            System.err.println(text);
        }
    }
}
