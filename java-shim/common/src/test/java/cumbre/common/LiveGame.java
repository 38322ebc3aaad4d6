package cumbre.common;

import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** The real engine, with Ana online and some way into the game. */
abstract class LiveGame {
    @TempDir
    Path folder;

    LiveServer server;
    RecordingAvatar ana;

    @BeforeEach
    void startWithAna() throws Exception {
        start();
        server.enrich(ana);
    }

    @AfterEach
    void stop() {
        server.close();
    }

    void restart() throws Exception {
        stop();
        start();
    }

    double money(Avatar player) {
        return Double.parseDouble(server.placeholder(player, "balance_money"));
    }

    private void start() throws Exception {
        server = new LiveServer(folder);
        ana = server.join("Ana");
    }
}
