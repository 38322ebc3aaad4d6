package cumbre.paper;

import cumbre.common.Engine;
import java.util.ArrayList;
import java.util.List;
import org.bukkit.command.Command;
import org.bukkit.command.CommandSender;
import org.bukkit.command.TabExecutor;
import org.bukkit.entity.Player;

/** Hands what someone typed to the engine. It is the executor of {@code /cumbre}, and serves every other label. */
record Commands(Engine engine, Console console) implements TabExecutor {
    static final String ROOT = "cumbre";

    @Override
    public boolean onCommand(CommandSender sender, Command command, String label, String[] words) {
        run(sender, ROOT, words);
        return true;
    }

    @Override
    public List<String> onTabComplete(CommandSender sender, Command command, String label, String[] words) {
        return complete(sender, ROOT, words);
    }

    /** The engine's console may do anything, so only an operator stands in for it, as RCON and command blocks are. */
    void run(CommandSender sender, String label, String[] words) {
        if (sender instanceof Player player) {
            engine.command(player.getUniqueId(), line(label, words));
        } else if (sender.isOp()) {
            console.replyingTo(sender, () -> engine.command(null, line(label, words)));
        } else {
            sender.sendMessage("Only players and operators can use Cumbre's commands.");
        }
    }

    List<String> complete(CommandSender sender, String label, String[] words) {
        List<String> found = List.of();
        if (sender instanceof Player player) {
            found = engine.complete(player.getUniqueId(), line(label, words));
        } else if (sender.isOp()) {
            found = engine.complete(null, line(label, words));
        }
        // Other plugins edit this list in their TabCompleteEvent.
        return new ArrayList<>(found);
    }

    private static String line(String label, String[] words) {
        return words.length == 0 ? label : label + " " + String.join(" ", words);
    }
}
