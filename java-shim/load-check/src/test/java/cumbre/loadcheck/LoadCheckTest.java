package cumbre.loadcheck;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LoadCheckTest {
    private static final String JAR = "plugins/cumbre.jar";
    private static final String DATA = "plugins/Cumbre";

    @TempDir
    Path home;

    private record Outcome(int status, String output) {}

    @Test
    void theJarWorksAmongSpacesAndAccentsWithNoTemporaryFolder() throws Exception {
        Path server = install("Mi servidor de montaña (añejo) 100%");

        Outcome outcome = check(server, "C.UTF-8");

        assertThat(outcome.output()).contains("The jar works on");
        assertThat(outcome.status()).isZero();
        assertThat(server.resolve(DATA)).isDirectoryContaining("glob:**.db");
    }

    @Test
    void theJarWorksInThePosixLocale() throws Exception {
        Outcome outcome = check(install("my server"), "POSIX");

        assertThat(outcome.output()).contains("The jar works on");
        assertThat(outcome.status()).isZero();
    }

    @Test
    void aJarThatLacksThisSystemsLibraryFails() throws Exception {
        Path server = install("server");
        try (var jar = FileSystems.newFileSystem(server.resolve(JAR));
                var natives = Files.walk(jar.getPath("natives"))) {
            for (Path library : natives.filter(Files::isRegularFile).toList()) {
                Files.delete(library);
            }
        }

        Outcome outcome = check(server, "C.UTF-8");

        assertThat(outcome.output()).contains("is not in this jar");
        assertThat(outcome.status()).isOne();
    }

    @Test
    void aFolderThatExistsIsLeftAlone() throws Exception {
        Path server = install("server");
        Path data = Files.createDirectory(server.resolve(DATA));

        assertThat(check(server, "C.UTF-8").status()).isEqualTo(2);
        assertThat(data).isEmptyDirectory();
    }

    private Path install(String name) throws Exception {
        Path server = home.resolve(name);
        Files.createDirectories(server.resolve("plugins"));
        Files.copy(Path.of(System.getProperty("cumbre.jar")), server.resolve(JAR));
        Files.copy(Path.of(System.getProperty("cumbre.check")), server.resolve("load-check.jar"));
        return server;
    }

    /** A file stands where the temporary folder should be, which stops even root from writing there. */
    private Outcome check(Path server, String locale) throws Exception {
        String temporary = Files.createFile(home.resolve("tmp")).toString();
        String java = ProcessHandle.current().info().command().orElseThrow();
        var launch = new ProcessBuilder(
                        java,
                        "-XX:TieredStopAtLevel=1",
                        "-Dfile.encoding=ISO-8859-1",
                        "-Djava.io.tmpdir=" + temporary,
                        "-jar",
                        "load-check.jar",
                        JAR,
                        DATA)
                .directory(server.toFile())
                .redirectErrorStream(true);
        launch.environment().put("TMPDIR", temporary);
        launch.environment().put("LC_ALL", locale);

        Process jvm = launch.start();
        String output = new String(jvm.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        return new Outcome(jvm.waitFor(), output);
    }
}
