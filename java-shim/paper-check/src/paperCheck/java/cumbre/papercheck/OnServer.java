package cumbre.papercheck;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import cumbre.papercheck.FoliaRegions.Placeless;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.logging.Level;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.awaitility.core.ThrowingRunnable;
import org.bukkit.ChatColor;
import org.bukkit.command.Command;
import org.bukkit.command.CommandSender;
import org.bukkit.configuration.file.YamlConfiguration;
import org.bukkit.event.Event;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.server.ServerLoadEvent;
import org.bukkit.event.world.WorldLoadEvent;
import org.bukkit.plugin.Plugin;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.mockbukkit.mockbukkit.MockBukkit;

/** A server for each test, on which Cumbre is not yet installed. An error that a test does not expect fails it. */
abstract class OnServer {
    private static final int LONGEST_CHAIN_OF_COMMITS = 4;
    private static final String UNSCHEDULED_EVENTS = """
            events:
              festival: {name: Festival, stats: {sell: 25%}, duration: 2h}
            """;

    @TempDir
    Path plugins;

    CraftServerMock server;
    ChunkedWorld world;
    Plugin cumbre;

    /** Stands for the rest of a server's plugins. */
    Plugin neighbour;

    final Journal journal = new Journal();

    /** Null unless the test is {@link OnFolia}. */
    final Folia folia = getClass().isAnnotationPresent(OnFolia.class) ? new Folia() : null;

    @BeforeEach
    final void boot() {
        server = MockBukkit.mock(new CraftServerMock(folia));
        world = loadWorld("world");
        neighbour = MockBukkit.createMockPlugin("Neighbour");
        if (folia != null) {
            Wiretap.tap = folia;
            server.getScheduler().runTaskTimer(neighbour, folia.regions::tick, 0, 1);
        }
    }

    @AfterEach
    final void shutDown() {
        try {
            if (cumbre != null) {
                disable();
                cumbre.getLogger().removeHandler(journal);
            }
        } finally {
            MockBukkit.unmock();
        }
        if (folia != null) {
            assertThat(folia.takeViolations()).as("calls that Folia forbids").isEmpty();
        }
        assertThat(journal.take(Level.SEVERE)).as("errors in the log").isEmpty();
    }

    Path folder() {
        return plugins.resolve("Cumbre");
    }

    void write(String file, String text) throws IOException {
        Files.createDirectories(folder());
        Files.writeString(folder().resolve(file), text);
    }

    /** Changes one setting in a file that the first start wrote. */
    void configure(String file, String path, Object value) throws IOException {
        File settings = folder().resolve(file).toFile();
        assertThat(settings).exists();
        var yaml = YamlConfiguration.loadConfiguration(settings);
        yaml.set(path, value);
        yaml.save(settings);
    }

    /** Loads a jar, on a server where only staff start events and anomalies. */
    void load(PluginJar jar, String... absent) throws Exception {
        write("events.yml", UNSCHEDULED_EVENTS);
        write("guide.yml", "enabled: false");
        write("anomalies.yml", "chance: 0%");
        loadOnDefaults(jar, absent);
    }

    /**
     * Events then start by the clock, and anomalies at random. To the jar, classes whose names start with one of
     * {@code absent} do not exist.
     */
    void loadOnDefaults(PluginJar jar, String... absent) throws Exception {
        cumbre = (folia == null ? jar : jar.onFolia(plugins.resolve("folia.jar")))
                .load(server, folder(), List.of(absent));
        cumbre.getLogger().addHandler(journal);
    }

    void install(PluginJar jar, String... absent) throws Exception {
        load(jar, absent);
        enable();
    }

    void enable() {
        as(Placeless.STARTUP, () -> server.getPluginManager().enablePlugin(cumbre));
        if (folia != null) {
            folia.adopt(cumbre);
        }
    }

    void disable() {
        as(Placeless.SHUTDOWN, () -> server.getPluginManager().disablePlugin(cumbre));
        if (folia != null) {
            folia.regions.retireAll();
        }
    }

    private void as(Placeless thread, Runnable work) {
        if (folia == null) {
            work.run();
        } else {
            folia.regions.as(thread, work);
        }
    }

    void finishStarting() {
        as(Placeless.STARTUP, new ServerLoadEvent(ServerLoadEvent.LoadType.STARTUP)::callEvent);
        tick();
    }

    void tick() {
        server.getScheduler().performOneTick();
    }

    /** For what waits on the storage thread, on the clock, or on more than one tick. */
    void eventually(ThrowingRunnable assertion) {
        await().pollInSameThread()
                .pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(5))
                .atMost(Duration.ofSeconds(15))
                .untilAsserted(() -> {
                    tick();
                    assertion.run();
                });
        // A placeholder can show a change before the effects of that change have been applied.
        tick();
    }

    ChunkedWorld loadWorld(String name) {
        var loaded = new ChunkedWorld(name);
        server.addWorld(loaded);
        new WorldLoadEvent(loaded).callEvent();
        return loaded;
    }

    Client join(String name) {
        var player = new Client(server, name);
        server.addPlayer(player);
        tick();
        return player;
    }

    /** Runs a command as the console, and returns the replies without their colours. */
    String console(String command) {
        consoleLines();
        assertThat(server.dispatchCommand(server.getConsoleSender(), command)).isTrue();
        return consoleLines();
    }

    /** For a command whose reply comes from storage. */
    String consoleAwaiting(String command) {
        var reply = new StringBuilder(console(command));
        eventually(() -> assertThat(reply.append(consoleLines())).isNotEmpty());
        return reply.toString();
    }

    /**
     * For showing that something does not happen. Storage works in order, so each answer from it means that one more
     * step of whatever was under way is over, and nothing takes more steps than these.
     */
    void awaitStorage() {
        IntStream.range(0, LONGEST_CHAIN_OF_COMMITS).forEach(step -> consoleAwaiting("cumbre waiting"));
    }

    String consoleLines() {
        return Stream.generate(server.getConsoleSender()::nextMessage)
                .takeWhile(Objects::nonNull)
                .map(ChatColor::stripColor)
                .collect(Collectors.joining("\n"));
    }

    <E extends Event> void neighbourHandles(Class<E> kind, EventPriority priority, Consumer<E> handler) {
        server.getPluginManager()
                .registerEvent(
                        kind,
                        new Listener() {},
                        priority,
                        (listener, event) -> handler.accept(kind.cast(event)),
                        neighbour);
    }

    /** Gives the neighbour a command, and returns the list in which its uses are recorded. */
    List<String> neighbourCommand(String name) {
        var uses = new ArrayList<String>();
        server.getCommandMap().register(neighbour.getName(), new Command(name) {
            @Override
            public boolean execute(CommandSender sender, String label, String[] words) {
                return uses.add(sender.getName() + ": " + String.join(" ", words));
            }
        });
        return uses;
    }
}
