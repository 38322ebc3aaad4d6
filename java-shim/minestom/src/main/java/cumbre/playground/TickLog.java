package cumbre.playground;

import cumbre.minestom.Meter;
import java.io.IOException;
import java.io.PrintWriter;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import net.minestom.server.MinecraftServer;
import net.minestom.server.event.server.ServerTickMonitorEvent;
import net.minestom.server.thread.MinestomThread;

/** Writes a line of JSON for each tick: when it ended, how long it took, and each part of it that was Cumbre's. */
final class TickLog {
    private TickLog() {}

    static Meter start(Path file) throws IOException {
        var lines = new PrintWriter(Files.newBufferedWriter(file), true);
        var meter = new TickMeter(
                () -> Thread.currentThread() instanceof MinestomThread,
                System::nanoTime,
                ManagementFactory.getThreadMXBean()::getCurrentThreadCpuTime);
        MinecraftServer.getGlobalEventHandler()
                .addListener(
                        ServerTickMonitorEvent.class,
                        tick -> lines.println(json(tick.getTickMonitor().getTickTime(), meter.endTick())));
        return meter;
    }

    private static String json(double wholeMillis, List<TickMeter.Spent> parts) {
        return String.format(
                Locale.ROOT,
                "{\"endedAt\":%d,\"wholeMillis\":%.3f,\"parts\":[%s]}",
                System.currentTimeMillis(),
                wholeMillis,
                parts.stream().map(TickLog::json).collect(Collectors.joining(",")));
    }

    private static String json(TickMeter.Spent spent) {
        return String.format(
                Locale.ROOT,
                "{\"part\":\"%s\",\"calls\":%d,\"wallNanos\":%d,\"cpuNanos\":%d}",
                spent.part(),
                spent.calls(),
                spent.wallNanos(),
                spent.cpuNanos());
    }
}
