package cumbre.bench;

import cumbre.common.BlockQueue;
import cumbre.common.Engine;
import cumbre.common.Host;
import cumbre.common.Lane;
import cumbre.common.Stage;
import cumbre.protocol.Declaration;
import cumbre.protocol.Effect;
import cumbre.protocol.Severity;
import java.util.List;
import net.kyori.adventure.text.Component;

/** A server with no world but its mine. */
final class BenchHost implements Host {
    private final Engine engine;
    private final Mine mine;
    private final BlockQueue fills;
    private final Stage stage = new EmptyStage();
    private final Lane lane = new Lane(() -> true);
    private List<String> blocks = List.of();
    private boolean holding;

    BenchHost(Engine engine, Mine mine) {
        this.engine = engine;
        this.mine = mine;
        this.fills = new BlockQueue(System::nanoTime, engine::blocksWritten);
    }

    /** While set, effects stay in the engine. */
    void holdEffects(boolean hold) {
        holding = hold;
    }

    /** What a host does on every tick, but for the sweep. */
    void tick() {
        fills.beginTick();
        engine.tick();
        fills.tick();
    }

    @Override
    public boolean mayApplyEffects() {
        return !holding;
    }

    @Override
    public Lane lane() {
        return lane;
    }

    @Override
    public void declare(Declaration declaration) {
        blocks = declaration.blocks;
        engine.labelsTaken(List.of());
    }

    @Override
    public void fill(Effect.Blocks fill) {
        fills.add(
                fill, mine.site(fill.palette.stream().mapToInt(blocks::indexOf).toArray()));
    }

    @Override
    public void clear(Effect.Clear clear) {
        fills.add(clear, mine.site(Mine.AIR));
    }

    @Override
    public Stage stage() {
        return stage;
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
