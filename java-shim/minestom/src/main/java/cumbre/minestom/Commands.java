package cumbre.minestom;

import cumbre.common.Engine;
import cumbre.protocol.Label;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import net.minestom.server.MinecraftServer;
import net.minestom.server.command.CommandManager;
import net.minestom.server.command.CommandSender;
import net.minestom.server.command.builder.Command;
import net.minestom.server.command.builder.CommandContext;
import net.minestom.server.command.builder.CommandExecutor;
import net.minestom.server.command.builder.arguments.ArgumentType;
import net.minestom.server.command.builder.suggestion.Suggestion;
import net.minestom.server.command.builder.suggestion.SuggestionCallback;
import net.minestom.server.command.builder.suggestion.SuggestionEntry;
import net.minestom.server.entity.Player;
import org.jspecify.annotations.Nullable;

/** Registers the declared labels, and hands whatever follows one to the engine unparsed. */
final class Commands {
    /** Minestom appends this to a line that ends in a space, before it asks for suggestions. */
    private static final String EMPTY_WORD = "\0";

    private final CommandManager server = MinecraftServer.getCommandManager();
    private final List<Command> registered = new ArrayList<>();
    private final Engine engine;
    private final Permissions permissions;
    private final Meter meter;

    Commands(Engine engine, Permissions permissions, Meter meter) {
        this.engine = engine;
        this.permissions = permissions;
        this.meter = meter;
    }

    void declare(List<Label> labels) {
        unregister();
        register(forwarding("cumbre"));
        var taken = new ArrayList<String>();
        for (Label label : labels) {
            if (server.commandExists(label.name)) {
                taken.add(label.name);
            } else {
                register(listedForHolders(label));
            }
        }
        MinecraftServer.getConnectionManager().getOnlinePlayers().forEach(Player::refreshCommands);
        engine.labelsTaken(taken);
    }

    void unregister() {
        registered.forEach(server::unregister);
        registered.clear();
    }

    private void register(Command command) {
        server.register(command);
        registered.add(command);
    }

    /** The line is null only for a player's list of commands. A typed one goes on, for the engine to refuse in words. */
    private Command listedForHolders(Label label) {
        Command command = forwarding(label.name);
        command.setCondition((sender, line) ->
                line != null || !(sender instanceof Player player) || permissions.has(player, label.permission));
        return command;
    }

    private Command forwarding(String name) {
        var command = new Command(name);
        String part = "/" + name;
        CommandExecutor executor = (sender, context) -> meter.run(part, () -> run(sender, context));
        SuggestionCallback completer =
                (sender, context, words) -> meter.run(part, () -> suggest(sender, context, words));
        command.setDefaultExecutor(executor);
        command.addSyntax(executor, ArgumentType.StringArray("arguments").setSuggestionCallback(completer));
        return command;
    }

    private void run(CommandSender sender, CommandContext context) {
        engine.command(playerOf(sender), context.getInput());
    }

    private void suggest(CommandSender sender, CommandContext context, Suggestion suggestion) {
        engine.complete(playerOf(sender), context.getInput().replace(EMPTY_WORD, ""))
                .forEach(word -> suggestion.addEntry(new SuggestionEntry(word)));
    }

    private static @Nullable UUID playerOf(CommandSender sender) {
        return sender instanceof Player player ? player.getUuid() : null;
    }
}
