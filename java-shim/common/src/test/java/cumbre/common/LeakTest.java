package cumbre.common;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Java cannot see a thread that Rust started, so this asks the kernel, which sees both kinds. */
@Tag("procfs")
class LeakTest {
    private static final int ROUNDS = 50;

    /** The JVM adds these as its load grows. The kernel keeps 15 characters of a name. */
    private static final Pattern JVM_WORKER = Pattern.compile("C[12] CompilerThre|GC Thread#.*|G1 .*");

    @Test
    void fiftyStartsAndStopsLeaveNoThreadAndNoOpenFile(@TempDir Path folder) throws Exception {
        List<Path> before = entries("task");

        for (int round = 1; round <= ROUNDS; round++) {
            try (var server = new LiveServer(folder)) {
                var ana = server.join("Ana");
                server.console("cumbre eco give Ana money 1");

                assertThat(server.placeholder(ana, "balance_money")).isEqualTo(String.valueOf(round));
                assertThat(threadsSince(before)).contains("cumbre-storage");
                assertThat(filesOpenIn(folder)).isNotEmpty();
            }
        }

        assertThat(filesOpenIn(folder)).isEmpty();
        // The kernel lists a thread for a moment after it has been joined.
        await().pollInSameThread()
                .untilAsserted(() -> assertThat(threadsSince(before)).isEmpty());
    }

    private static List<String> threadsSince(List<Path> before) throws IOException {
        return entries("task").stream()
                .filter(task -> !before.contains(task))
                .flatMap(task ->
                        unlessGone(() -> Files.readString(task.resolve("comm")).strip()))
                .filter(JVM_WORKER.asMatchPredicate().negate())
                .toList();
    }

    private static List<Path> filesOpenIn(Path folder) throws IOException {
        Path real = folder.toRealPath();
        return entries("fd").stream()
                .flatMap(descriptor -> unlessGone(() -> Files.readSymbolicLink(descriptor)))
                .filter(file -> file.startsWith(real))
                .toList();
    }

    private static List<Path> entries(String kind) throws IOException {
        try (var listed = Files.list(Path.of("/proc/self", kind))) {
            return listed.toList();
        }
    }

    private static <T> Stream<T> unlessGone(Callable<T> read) {
        try {
            return Stream.of(read.call());
        } catch (Exception gone) {
            return Stream.empty();
        }
    }
}
