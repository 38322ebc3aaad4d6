package cumbre.loadcheck;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.lang.reflect.InvocationTargetException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;

/** Starts a jar's engine twice on one folder, each time in a new class loader, as a server that reloads does. */
public final class LoadCheck {
    private static final int STARTS = 2;

    private LoadCheck() {}

    public static void main(String[] arguments) throws IOException, ReflectiveOperationException {
        if (arguments.length != 2 || !Files.isRegularFile(Path.of(arguments[0]))) {
            exit(2, "Usage: java -jar load-check.jar JAR NEW_FOLDER");
        }
        Path folder = Path.of(arguments[1]);
        if (Files.exists(folder)) {
            exit(2, folder + " exists. Name a new folder, since the check writes a config and a database there.");
        }
        System.setProperty("cumbre.drills", "true");
        URL[] jars = {
            LoadCheck.class.getProtectionDomain().getCodeSource().getLocation(),
            Path.of(arguments[0]).toUri().toURL()
        };
        for (int start = 0; start < STARTS; start++) {
            try (var plugin = new URLClassLoader(jars, ClassLoader.getPlatformClassLoader())) {
                plugin.loadClass("cumbre.loadcheck.Visit")
                        .getMethod("play", Path.class, int.class)
                        .invoke(null, folder, start);
            } catch (InvocationTargetException failure) {
                var trace = new StringWriter();
                failure.getTargetException().printStackTrace(new PrintWriter(trace));
                exit(1, "Failed: " + trace);
            }
        }
        System.out.printf(
                "The jar works on %s (%s), with Java %s.%n",
                System.getProperty("os.name"),
                System.getProperty("os.arch"),
                Runtime.version().feature());
    }

    private static void exit(int status, String reason) {
        System.err.println(reason);
        System.exit(status);
    }
}
