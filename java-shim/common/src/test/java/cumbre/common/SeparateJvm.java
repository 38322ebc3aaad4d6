package cumbre.common;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Plays a short game in a new JVM, for what one JVM settles only once: its locale, and the library that it loaded. */
record SeparateJvm(Path folder, List<Path> classPath) {
    static final String NATIVE_ACCESS = "--enable-native-access=ALL-UNNAMED";

    SeparateJvm(Path folder) {
        this(
                folder,
                Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                        .map(Path::of)
                        .toList());
    }

    /** Its natives come from {@code resources} alone. */
    SeparateJvm withNativesFrom(Path resources) {
        var others = classPath.stream().filter(entry -> !Files.isDirectory(entry.resolve("natives")));
        return new SeparateJvm(
                folder, Stream.concat(Stream.of(resources), others).toList());
    }

    /** Everything that it prints, the JVM's own warnings included. */
    List<String> play(String... options) throws IOException, InterruptedException {
        var command = new ArrayList<String>();
        command.add(ProcessHandle.current().info().command().orElseThrow());
        command.addAll(List.of(options));
        command.addAll(
                List.of("-Xcheck:jni", "-Dstdout.encoding=UTF-8", SeparateJvm.class.getName(), folder.toString()));
        var launch = new ProcessBuilder(command).redirectErrorStream(true);
        launch.environment()
                .put(
                        "CLASSPATH",
                        classPath.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator)));
        // The JVM announces each of these that is set.
        launch.environment().keySet().removeAll(List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"));

        Process jvm = launch.start();
        try (var output = jvm.inputReader(StandardCharsets.UTF_8)) {
            List<String> lines = output.lines().toList();
            assertThat(jvm.waitFor()).as("the exit status after %s", lines).isZero();
            return lines;
        }
    }

    public static void main(String[] arguments) throws IOException {
        try (var server = new LiveServer(Path.of(arguments[0]))) {
            var player = server.join("IRIS");
            server.enrich(player);
            server.mine(player);
            Stream.of("STATS", "stats iris CRIT-CHANCE", "balance", "rankup")
                    .forEach(line -> server.engine.command(player.id(), line));

            Stream.of(player.lines(), server.progress(player), server.host.errors)
                    .flatMap(List::stream)
                    .forEach(System.out::println);
            System.out.println("PRESTIGE " + server.placeholder(player, "PRESTIGE"));
            System.out.println("prefix " + server.placeholder(player, "prefix"));
        } catch (CannotStartException refusal) {
            System.out.println(refusal.getMessage());
        }
    }
}
