package cumbre.playground;

import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Scanner;
import net.minestom.server.MinecraftServer;
import net.minestom.server.command.CommandManager;

/** Runs each line that is typed at the server as a command, in order, on the tick thread. */
final class Console {
    private Console() {}

    static void read(InputStream typed) {
        Thread.ofPlatform().name("playground-console").daemon().start(() -> {
            var lines = new Scanner(typed, StandardCharsets.UTF_8);
            while (lines.hasNextLine()) {
                run(lines.nextLine().strip().replaceFirst("^/", ""));
            }
        });
    }

    private static void run(String command) {
        if (!command.isEmpty()) {
            CommandManager commands = MinecraftServer.getCommandManager();
            MinecraftServer.getSchedulerManager().execute(() -> commands.execute(commands.getConsoleSender(), command));
        }
    }
}
