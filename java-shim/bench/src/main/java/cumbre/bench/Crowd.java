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
    private static final int MOST_TICKS_FOR_A_REFILL = 10_000;

    final TappedEngine tap;
    final Engine engine;
    final BenchHost host;
    final Mine mine = new Mine();
    final Bot[] bots = new Bot[SIZE];
    final UUID[] ids = new UUID[SIZE];

    Crowd(Path folder) throws IOException, CannotStartException {
        Files.writeString(folder.resolve("mines.yml"), Mine.CONFIG);
        tap = new TappedEngine(folder, new Vocabulary(names("blocks"), names("items"), names("mobs")));
        engine = tap.engine();
        host = new BenchHost(engine, mine);
        engine.attach(host);
        engine.worldLoaded(WORLD, "world", -64, 319);
        Arrays.setAll(bots, number -> new Bot("Player" + number));
        for (Bot bot : bots) {
            engine.login(bot.id(), bot.name());
            engine.join(bot);
        }
        awaitRefill();
        Collections.shuffle(Arrays.asList(bots), new Random(SIZE));
        Arrays.setAll(ids, turn -> bots[turn].id());
    }

    /** Runs {@code /cumbre <words>} as the console. */
    void staff(String words) {
        engine.command(null, "cumbre " + words);
    }

    /** Ticks until a refill that has just been set off is over. */
    void awaitRefill() {
        long whole = mine.writes() + Mine.VOLUME;
        for (int ticks = 0; mine.writes() < whole; ticks++) {
            Checks.require(ticks < MOST_TICKS_FOR_A_REFILL, "the mine does not fill");
            host.tick();
        }
    }

    String value(UUID player, String placeholder) {
        return Objects.requireNonNull(engine.placeholders().value(player, placeholder), placeholder);
    }

    @Override
    public void close() {
        engine.close();
    }

    private static List<String> names(String kind) throws IOException {
        String path = "/vocabulary/" + kind + ".txt";
        try (InputStream list = Objects.requireNonNull(Crowd.class.getResourceAsStream(path), path)) {
            return new String(list.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .toList();
        }
    }
}
