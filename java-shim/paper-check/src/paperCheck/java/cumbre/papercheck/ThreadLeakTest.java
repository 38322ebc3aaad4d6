package cumbre.papercheck;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Java cannot see Rust's threads, so this asks the kernel. */
@Tag("linux")
class ThreadLeakTest extends OnServer {
    private static final int ROUNDS = 50;

    /** The JVM starts and ends a few threads of its own, for compiling and collecting. */
    private static final int JVM_SLACK = 10;

    @Test
    void enablingAndDisablingLeavesNoThreadAndLosesNoCoin() throws Exception {
        install(PluginJar.built());
        Client ana = join("Ana");
        assertThat(threadNames()).contains("cumbre-storage");
        disable();
        int before = threadNames().size();

        for (int round = 0; round < ROUNDS; round++) {
            enable();
            String coins = " " + round + " coins";
            eventually(() -> assertThat(ana.ask("cumbre balance")).contains(coins));
            console("cumbre eco give Ana coins 1");
            disable();
        }

        eventually(() -> assertThat(threadNames())
                .noneMatch(name -> name.startsWith("cumbre") || name.startsWith("sqlx"))
                .hasSizeLessThan(before + JVM_SLACK));
    }

    private static List<String> threadNames() throws IOException {
        var names = new ArrayList<String>();
        try (var threads = Files.newDirectoryStream(Path.of("/proc/self/task"))) {
            for (Path thread : threads) {
                try {
                    names.add(Files.readString(thread.resolve("comm")).strip());
                } catch (IOException endedSinceItWasListed) {
                    continue;
                }
            }
        }
        return names;
    }
}
