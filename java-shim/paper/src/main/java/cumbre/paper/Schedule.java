package cumbre.paper;

import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.bukkit.plugin.Plugin;

/** When the plugin may touch the game. Nothing else here knows the server's scheduler or its threads. */
final class Schedule {
    private final Plugin plugin;
    private final Queue<Runnable> waiting = new ConcurrentLinkedQueue<>();
    private boolean holding;

    Schedule(Plugin plugin) {
        this.plugin = plugin;
    }

    void start(Runnable tick) {
        Runnable task = () -> {
            tick.run();
            runWaiting();
        };
        plugin.getServer().getScheduler().runTaskTimer(plugin, task, 0, 1);
    }

    /** Runs a task at the end of Cumbre's next tick, when no event is being handled. Tasks keep their order. */
    void outsideEvents(Runnable task) {
        waiting.add(task);
    }

    /** Makes a call to the engine, and leaves its effects for the next tick. */
    void holdingEffects(Runnable call) {
        boolean before = holdEffects(true);
        try {
            call.run();
        } finally {
            holdEffects(before);
        }
    }

    /** The same without a lambda, for hot paths. Returns the setting that the caller has to put back. */
    boolean holdEffects(boolean hold) {
        boolean before = holding;
        holding = hold;
        return before;
    }

    boolean mayApplyEffects() {
        return plugin.getServer().isPrimaryThread() && !holding;
    }

    private void runWaiting() {
        for (int left = waiting.size(); left > 0; left--) {
            waiting.remove().run();
        }
    }
}
