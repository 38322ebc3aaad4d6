package cumbre.papercheck;

import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipFile;
import net.bytebuddy.ByteBuddy;
import org.assertj.core.api.ThrowingConsumer;
import org.bukkit.plugin.InvalidDescriptionException;
import org.bukkit.plugin.Plugin;
import org.bukkit.plugin.PluginDescriptionFile;
import org.mockbukkit.mockbukkit.ServerMock;
import org.mockbukkit.mockbukkit.plugin.MockBukkitURLClassLoader;

/** The jar that owners get, or the example addon's. Each load has a class loader of its own, as on a server. */
record PluginJar(Path file) {
    private static final String FOLIAS_OWN = "io.papermc.paper.threadedregions.RegionizedServer";

    static PluginJar built() {
        return new PluginJar(Path.of(System.getProperty("cumbre.jar")));
    }

    static PluginJar example() {
        return new PluginJar(Path.of(System.getProperty("cumbre.example")));
    }

    /** A copy in which {@code change} has been done to each native library. */
    PluginJar damaged(Path copy, ThrowingConsumer<Path> change) throws IOException {
        Files.copy(file, copy);
        try (var zip = FileSystems.newFileSystem(copy);
                var entries = Files.walk(zip.getPath("natives"))) {
            entries.filter(Files::isRegularFile)
                    .filter(entry -> !entry.toString().endsWith(".crc32"))
                    .toList()
                    .forEach(change);
        }
        return new PluginJar(copy);
    }

    /** A copy whose calls go through the {@link Wiretap}, and which finds the class that only Folia has. */
    PluginJar onFolia(Path copy) throws IOException {
        Files.copy(file, copy);
        try (var zip = FileSystems.newFileSystem(copy);
                var entries = Files.walk(zip.getPath("cumbre/paper"))) {
            for (Path entry : entries.filter(Files::isRegularFile).toList()) {
                Files.write(entry, Wiretap.rewrite(Files.readAllBytes(entry)));
            }
            Path marker = zip.getPath(FOLIAS_OWN.replace('.', '/') + ".class");
            Files.createDirectories(marker.getParent());
            Files.write(
                    marker,
                    new ByteBuddy()
                            .subclass(Object.class)
                            .name(FOLIAS_OWN)
                            .make()
                            .getBytes());
        }
        return new PluginJar(copy);
    }

    /** Loads it without enabling it. To the plugin, classes whose names start with one of {@code absent} do not exist. */
    Plugin load(ServerMock server, Path folder, List<String> absent) throws Exception {
        var loader = new MockBukkitURLClassLoader(
                file.toFile(), new Without(absent), server, description(), folder.toFile());
        var plugin = (Plugin)
                loader.loadClass(description().getMain()).getConstructor().newInstance();
        server.getPluginManager().registerLoadedPlugin(plugin);
        return plugin;
    }

    private PluginDescriptionFile description() throws IOException, InvalidDescriptionException {
        try (var zip = new ZipFile(file.toFile())) {
            return new PluginDescriptionFile(zip.getInputStream(zip.getEntry("plugin.yml")));
        }
    }

    private static final class Without extends ClassLoader {
        private final List<String> absent;

        Without(List<String> absent) {
            super(PluginJar.class.getClassLoader());
            this.absent = absent;
        }

        @Override
        protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            if (absent.stream().anyMatch(name::startsWith)) {
                throw new ClassNotFoundException(name);
            }
            return super.loadClass(name, resolve);
        }
    }
}
