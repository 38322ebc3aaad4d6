package cumbre.playground;

import cumbre.common.CannotStartException;
import cumbre.minestom.Meter;
import cumbre.minestom.MinestomCumbre;
import java.io.IOException;
import java.io.InputStream;
import java.net.BindException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import net.minestom.server.MinecraftServer;
import net.minestom.server.event.Event;
import net.minestom.server.event.EventNode;
import net.minestom.server.instance.Instance;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Puts the server together, runs it, and saves on the way out. */
final class Playground {
    static final Logger LOG = LoggerFactory.getLogger("Playground");

    /** Anyone who can connect can claim any name, so no option changes this. */
    private static final String LOOPBACK = "127.0.0.1";

    private static final int SECONDS_TO_WAIT_FOR_A_TICK = 15;

    private final CountDownLatch stopRequested = new CountDownLatch(1);
    private final MinecraftServer server;
    private final MinestomCumbre cumbre;

    private Playground(MinecraftServer server, MinestomCumbre cumbre) {
        this.server = server;
        this.cumbre = cumbre;
    }

    static Playground open(Path data, @Nullable Path tickLog) throws IOException, CannotStartException {
        // Minestom's own hook would stop the ticks while the engine still needs one.
        System.setProperty("minestom.shutdown-on-signal", "false");
        writeIfAbsent(data, "mines.yml");
        writeIfAbsent(data, "places.yml");
        MinecraftServer server = MinecraftServer.init();
        Meter meter = tickLog == null ? Meter.OFF : TickLog.start(tickLog);
        var playground = new Playground(server, MinestomCumbre.start(data, meter));
        playground.furnish();
        return playground;
    }

    /** Returns when someone types {@code stop}. The exit that follows saves, as a signal does. */
    void run(int port) throws IOException, InterruptedException {
        MinecraftServer.getExceptionManager().setExceptionHandler(Playground::report);
        try {
            server.start(LOOPBACK, port);
        } catch (RuntimeException failure) {
            cumbre.close();
            throw failure.getCause() instanceof IOException cause ? cause : new IOException(failure);
        }
        Runtime.getRuntime().addShutdownHook(new Thread(this::stop, "playground-stop"));
        Console.read(System.in);
        LOG.info(
                "Listening on {}:{} for Minecraft {}. Type \"op <name>\" to make staff, and \"stop\" to stop.",
                LOOPBACK,
                MinecraftServer.getServer().getPort(),
                MinecraftServer.VERSION_NAME);
        stopRequested.await();
    }

    private void furnish() {
        Instance world = Meadow.create();
        var operators = new Operators();
        EventNode<Event> before = EventNode.all("playground");
        EventNode<Event> after = EventNode.all("playground-outcomes").setPriority(MinestomCumbre.PRIORITY + 1);

        new Visitors(world, operators).listen(before);
        new Chat(cumbre.placeholders()).listen(before);
        Melee.listen(before);
        Drops.listen(after);
        new Chests(world).listen(after);
        Efficiency.listen(after);
        Armor.listen(after);
        Healing.listen(after);
        Ailments.listen(after);
        MinecraftServer.getGlobalEventHandler().addChild(before).addChild(after);

        new StaffCommands(world, operators, stopRequested::countDown).register();
        Mobs.populate(world);
        cumbre.addWorld("world", world);
    }

    private void stop() {
        CompletableFuture.runAsync(cumbre::close, MinecraftServer.getSchedulerManager())
                .orTimeout(SECONDS_TO_WAIT_FOR_A_TICK, TimeUnit.SECONDS)
                .exceptionally(stuck -> {
                    LOG.warn("Saving from outside the tick", stuck);
                    cumbre.close();
                    return null;
                })
                .join();
        MinecraftServer.stopCleanly();
    }

    /** A port that is taken is thrown as well, and gets one line from whoever catches it. */
    private static void report(Throwable failure) {
        if (!(failure instanceof BindException)) {
            LOG.error("Something failed, and the server goes on", failure);
        }
    }

    private static void writeIfAbsent(Path data, String name) throws IOException {
        Path file = Files.createDirectories(data).resolve(name);
        if (Files.notExists(file)) {
            try (InputStream bundled = Playground.class.getResourceAsStream("/playground/" + name)) {
                Files.copy(Objects.requireNonNull(bundled), file);
            }
        }
    }
}
