package org.bukkit.command;

import java.util.List;
import org.jspecify.annotations.Nullable;

public abstract class Command {
    protected Command(String name, String description, String usage, List<String> aliases) {}

    public abstract boolean execute(CommandSender sender, String label, String[] words);

    public List<String> tabComplete(CommandSender sender, String label, String[] words) {
        throw new UnsupportedOperationException();
    }

    public void setPermission(@Nullable String node) {}
}
