package cumbre.gradle;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.List;
import java.util.regex.Pattern;
import org.gradle.api.Action;
import org.gradle.api.GradleException;
import org.gradle.api.Task;
import org.gradle.api.tasks.testing.Test;

/** The JVM prints what {@code -Xcheck:jni} finds past {@code System.out}, and carries on. Its own log has a copy. */
final class NoJniWarnings implements Action<Task> {
    private static final Pattern WARNING = Pattern.compile("in native method|JNI local refs|Calling other JNI");

    private final File log;

    private NoJniWarnings(File log) {
        this.log = log;
    }

    static void watch(Test test) {
        var log = new File(test.getTemporaryDir(), "jvm.log");
        test.jvmArgs("-Xcheck:jni", "-XX:+UnlockDiagnosticVMOptions", "-XX:+LogVMOutput", "-XX:LogFile=" + log);
        test.doLast(new NoJniWarnings(log));
    }

    @Override
    public void execute(Task test) {
        try (var lines = Files.lines(log.toPath(), StandardCharsets.ISO_8859_1)) {
            List<String> warnings = lines.filter(WARNING.asPredicate()).distinct().toList();
            if (!warnings.isEmpty()) {
                throw new GradleException("JNI was misused (see " + log + "):\n" + String.join("\n", warnings));
            }
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }
}
