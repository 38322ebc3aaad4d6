package cumbre.paper;

import cumbre.common.Texts;
import net.kyori.adventure.text.Component;
import org.bukkit.Server;
import org.bukkit.command.CommandSender;
import org.bukkit.command.ConsoleCommandSender;

/** The engine's console: the server's own, or whoever stands in for it while their command runs. */
final class Console {
    private final Server server;

    /** RCON and command blocks collect their replies only until the command returns. */
    private final ThreadLocal<CommandSender> asker;

    Console(Server server) {
        this.server = server;
        this.asker = ThreadLocal.withInitial(server::getConsoleSender);
    }

    void replyingTo(CommandSender sender, Runnable command) {
        CommandSender before = asker.get();
        asker.set(sender);
        try {
            command.run();
        } finally {
            asker.set(before);
        }
    }

    /** Only the real console turns {@code §} codes into colours. */
    void tell(Component line) {
        CommandSender reader = asker.get();
        reader.sendMessage(reader instanceof ConsoleCommandSender ? Texts.legacy(line) : Texts.plain(line));
    }

    void run(String command) {
        server.dispatchCommand(server.getConsoleSender(), command);
    }
}
