package cumbre.minestom;

import cumbre.common.Host;
import cumbre.common.Lane;
import cumbre.common.Stage;
import cumbre.common.Texts;
import cumbre.protocol.Declaration;
import cumbre.protocol.Effect;
import cumbre.protocol.Severity;
import net.kyori.adventure.text.Component;
import net.minestom.server.MinecraftServer;
import net.minestom.server.thread.MinestomThread;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

record MinestomHost(Permissions permissions, Commands commands, Mining mining, Worlds worlds, Lane lane)
        implements Host {
    private static final Logger LOG = LoggerFactory.getLogger("Cumbre");

    MinestomHost(Permissions permissions, Commands commands, Mining mining, Worlds worlds) {
        this(permissions, commands, mining, worlds, new Lane(MinestomHost::isGameThread));
    }

    private static boolean isGameThread() {
        return Thread.currentThread() instanceof MinestomThread || !MinecraftServer.isStarted();
    }

    @Override
    public boolean mayApplyEffects() {
        return isGameThread();
    }

    @Override
    public void declare(Declaration declaration) {
        permissions.declare(declaration.permissions);
        mining.declare(declaration.blocks);
        commands.declare(declaration.labels);
    }

    @Override
    public void fill(Effect.Blocks blocks) {
        worlds.fill(blocks);
    }

    @Override
    public void clear(Effect.Clear clear) {
        worlds.clear(clear);
    }

    @Override
    public Stage stage() {
        return new MinestomStage(worlds);
    }

    @Override
    public void runCommand(String command) {
        var commandManager = MinecraftServer.getCommandManager();
        commandManager.execute(commandManager.getConsoleSender(), command);
    }

    @Override
    public void tellConsole(Component line) {
        LOG.info(Texts.plain(line));
    }

    @Override
    public void log(Severity severity, String text) {
        switch (severity) {
            case Severity.Info _ -> LOG.info(text);
            case Severity.Warning _ -> LOG.warn(text);
            case Severity.Error _ -> LOG.error(text);
        }
    }
}
