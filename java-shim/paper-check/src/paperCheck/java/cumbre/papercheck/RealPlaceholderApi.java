package cumbre.papercheck;

import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import me.clip.placeholderapi.PlaceholderAPIPlugin;
import org.bukkit.plugin.Plugin;
import org.bukkit.plugin.PluginDescriptionFile;
import org.mockbukkit.mockbukkit.ServerMock;
import org.mockbukkit.mockbukkit.plugin.MockBukkitConfiguredPluginClassLoader;

/** Runs PlaceholderAPI itself, with everything that would reach the network turned off. */
final class RealPlaceholderApi {
    private static final String OFFLINE = """
            check_updates: false
            cloud_enabled: false
            detect_malicious_expansions: false
            """;
    private static final String NO_METRICS = """
            enabled: false
            serverUuid: 00000000-0000-0000-0000-000000000000
            """;

    private RealPlaceholderApi() {}

    /** Loads it without enabling it. */
    static Plugin load(ServerMock server, Path plugins) throws Exception {
        Path folder = Files.createDirectories(plugins.resolve("PlaceholderAPI"));
        Files.writeString(folder.resolve("config.yml"), OFFLINE);
        Files.writeString(Files.createDirectories(plugins.resolve("bStats")).resolve("config.yml"), NO_METRICS);
        try (InputStream yaml = PlaceholderAPIPlugin.class.getResourceAsStream("/plugin.yml")) {
            var loader = new MockBukkitConfiguredPluginClassLoader(
                    server,
                    new PluginDescriptionFile(yaml),
                    folder.toFile(),
                    plugins.resolve("PlaceholderAPI.jar").toFile());
            Plugin plugin = loader.loadProxyClass(PlaceholderAPIPlugin.class)
                    .getConstructor()
                    .newInstance();
            server.getPluginManager().registerLoadedPlugin(plugin);
            return plugin;
        }
    }
}
