package cumbre.bench;

import cumbre.common.CannotStartException;
import cumbre.common.Engine;
import cumbre.common.TappedEngine;
import cumbre.protocol.Vocabulary;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.UUID;

/** A running engine with its players online. They are listed in another order than the one in which they joined. */
final class Crowd implements AutoCloseable {
    static final int SIZE = 1000;
    static final int WORLD = 0;

    final TappedEngine tap;
    final Engine engine;
    final BenchHost host;
    final Bot[] bots = new Bot[SIZE];
    final UUID[] ids = new UUID[SIZE];

    Crowd(Path folder) throws IOException, CannotStartException {
        Files.writeString(folder.resolve("mines.yml"), resource("/bench/mines.yml"));
        tap = new TappedEngine(folder, new Vocabulary(names("blocks"), names("items"), names("mobs")));
        engine = tap.engine();
        host = new BenchHost(engine);
        engine.attach(host);
        engine.worldLoaded(WORLD, "world", -64, 319);
        Arrays.setAll(bots, number -> new Bot("Player" + number));
        for (Bot bot : bots) {
            engine.login(bot.id(), bot.name());
            engine.join(bot);
        }
        engine.tick();
        Collections.shuffle(Arrays.asList(bots), new Random(SIZE));
        Arrays.setAll(ids, turn -> bots[turn].id());
    }

    /** Runs {@code /cumbre <words>} as the console. */
    void staff(String words) {
        engine.command(null, "cumbre " + words);
    }

    String value(UUID player, String placeholder) {
        return Objects.requireNonNull(engine.placeholders().value(player, placeholder), placeholder);
    }

    @Override
    public void close() {
        engine.close();
    }

    private static List<String> names(String kind) throws IOException {
        return resource("/vocabulary/" + kind + ".txt").lines().toList();
    }

    private static String resource(String path) throws IOException {
        try (InputStream text = Objects.requireNonNull(Crowd.class.getResourceAsStream(path), path)) {
            return new String(text.readAllBytes(), StandardCharsets.UTF_8);
        }
    }
}
