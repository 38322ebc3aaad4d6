package org.bukkit.command;

import java.util.List;
import org.jspecify.annotations.Nullable;

public interface TabExecutor extends CommandExecutor {
    boolean onCommand(CommandSender sender, Command command, String label, String[] words);

    @Nullable
    List<String> onTabComplete(CommandSender sender, Command command, String label, String[] words);
}
