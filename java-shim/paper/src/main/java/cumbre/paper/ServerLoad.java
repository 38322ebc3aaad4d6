package cumbre.paper;

import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.server.ServerLoadEvent;

/** Runs a task once, when every other plugin has enabled. */
final class ServerLoad implements Listener {
    private final Runnable task;
    private boolean reached;

    ServerLoad(Runnable task) {
        this.task = task;
    }

    @EventHandler(priority = EventPriority.MONITOR)
    void onServerLoad(ServerLoadEvent event) {
        reach();
    }

    void reach() {
        if (!reached) {
            reached = true;
            task.run();
        }
    }
}
