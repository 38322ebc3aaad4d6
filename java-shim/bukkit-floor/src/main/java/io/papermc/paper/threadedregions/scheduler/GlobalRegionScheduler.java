package io.papermc.paper.threadedregions.scheduler;

import java.util.function.Consumer;
import org.bukkit.plugin.Plugin;

/** Not on Spigot: for the paperonly package alone. */
public interface GlobalRegionScheduler {
    ScheduledTask runAtFixedRate(Plugin plugin, Consumer<ScheduledTask> task, long delayTicks, long periodTicks);
}
