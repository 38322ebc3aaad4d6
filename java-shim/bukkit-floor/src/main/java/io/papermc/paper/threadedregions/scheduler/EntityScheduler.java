package io.papermc.paper.threadedregions.scheduler;

import java.util.function.Consumer;
import org.bukkit.plugin.Plugin;
import org.jspecify.annotations.Nullable;

/** Not on Spigot: for the paperonly package alone. */
public interface EntityScheduler {
    boolean execute(Plugin plugin, Runnable task, @Nullable Runnable retired, long delayTicks);

    @Nullable
    ScheduledTask runAtFixedRate(
            Plugin plugin, Consumer<ScheduledTask> task, @Nullable Runnable retired, long delayTicks, long periodTicks);
}
