package cumbre.paper;

import cumbre.protocol.Label;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.bukkit.command.Command;
import org.bukkit.plugin.Plugin;

/** Keeps the declared labels in the server's command map. It waits until every other plugin has taken its own. */
final class Labels {
    private final Plugin plugin;
    private final Fork fork;
    private final Schedule schedule;
    private final Commands commands;
    private final Consumer<List<String>> reportTaken;
    private final Map<String, Command> registered = new HashMap<>();
    private List<Label> declared = List.of();
    private boolean serverLoaded;

    Labels(Plugin plugin, Fork fork, Schedule schedule, Commands commands, Consumer<List<String>> reportTaken) {
        this.plugin = plugin;
        this.fork = fork;
        this.schedule = schedule;
        this.commands = commands;
        this.reportTaken = reportTaken;
    }

    void serverLoaded() {
        serverLoaded = true;
        register();
    }

    void declare(List<Label> labels) {
        declared = labels;
        if (serverLoaded) {
            register();
        }
    }

    void withdraw() {
        unregister();
        fork.publishCommands(schedule);
    }

    private void register() {
        unregister();
        Map<String, Command> known = fork.knownCommands();
        var taken = new ArrayList<String>();
        for (Label label : declared) {
            if (known.containsKey(label.name)) {
                taken.add(label.name);
            } else {
                var command = new LabelCommand(plugin, commands, label);
                fork.commandMap().register(label.name, Commands.ROOT, command);
                registered.put(label.name, command);
            }
        }
        fork.publishCommands(schedule);
        reportTaken.accept(taken);
    }

    private void unregister() {
        Map<String, Command> known = fork.knownCommands();
        registered.forEach((label, command) -> {
            known.remove(label, command);
            known.remove(Commands.ROOT + ":" + label, command);
        });
        registered.clear();
    }
}
