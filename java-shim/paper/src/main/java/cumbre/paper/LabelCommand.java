package cumbre.paper;

import cumbre.protocol.Label;
import java.util.List;
import org.bukkit.command.Command;
import org.bukkit.command.CommandSender;
import org.bukkit.command.PluginIdentifiableCommand;
import org.bukkit.plugin.Plugin;

/** One declared name or alias, as the server's command map takes it. */
final class LabelCommand extends Command implements PluginIdentifiableCommand {
    private final Plugin plugin;
    private final Commands commands;

    /** What was typed can be {@code cumbre:stats}, or an alias from the server's commands.yml. */
    private final String declared;

    LabelCommand(Plugin plugin, Commands commands, Label label) {
        super(label.name, label.description, "/" + label.name, List.of());
        this.plugin = plugin;
        this.commands = commands;
        this.declared = label.name;
        setPermission(label.permission);
    }

    @Override
    public boolean execute(CommandSender sender, String typed, String[] words) {
        commands.run(sender, declared, words);
        return true;
    }

    @Override
    public List<String> tabComplete(CommandSender sender, String typed, String[] words) {
        return commands.complete(sender, declared, words);
    }

    @Override
    public Plugin getPlugin() {
        return plugin;
    }
}
