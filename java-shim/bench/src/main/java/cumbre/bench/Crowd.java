package cumbre.bench;

import cumbre.common.CannotStartException;
import cumbre.common.Engine;
import cumbre.common.PlayerView;
import cumbre.common.TappedEngine;
import cumbre.protocol.Vocabulary;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.UUID;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;

/** A running engine with its players online. They are listed in another order than the one in which they joined. */
final class Crowd implements AutoCloseable {
    static final int SIZE = 1000;
    static final int WORLD = 0;
    static final int MINE_SIDE = 48;
    private static final int MOST_TICKS_FOR_A_REFILL = 10_000;
    private static final Duration PATIENCE = Duration.ofMinutes(1);
    private static final long PAUSE_NANOS = 1_000_000;

    final TappedEngine tap;
    final Engine engine;
    final BenchHost host;
    final Mine mine = new Mine(MINE_SIDE, () -> {});
    final Bot[] bots = new Bot[SIZE];
    final UUID[] ids = new UUID[SIZE];

    /** Where fewer than all are {@code online}, each has several turns. */
    Crowd(Path folder, int online) throws IOException, CannotStartException {
        tap = new TappedEngine(folder, vocabulary());
        engine = tap.engine();
        host = new BenchHost(engine, mine);
        engine.attach(host);
        engine.worldLoaded(WORLD, "world", -64, 319);
        var all = new ArrayList<>(IntStream.range(0, SIZE)
                .mapToObj(number -> new Bot("Player" + number))
                .toList());
        var shuffled = new ArrayList<>(all);
        Collections.shuffle(shuffled, new Random(SIZE));
        Arrays.setAll(bots, turn -> shuffled.get(turn * (SIZE / online) % SIZE));
        Arrays.setAll(ids, turn -> bots[turn].id());
        all.retainAll(Set.copyOf(List.of(bots)));
        all.forEach(this::admit);
        awaitRefill();
    }

    void admit(Bot bot) {
        engine.login(bot.id(), bot.name());
        engine.join(bot);
    }

    /** Runs {@code /cumbre <words>} as the console. */
    void staff(String words) {
        engine.command(null, "cumbre " + words);
    }

    /** As the plugin's listener does it: one lookup, and a call on each side of the other plugins. */
    int dig(int turn, int x, int y, int z, int block, int flags) {
        PlayerView miner = engine.view(ids[turn]);
        int verdict = engine.mayBreak(miner, WORLD, x, y, z, block, flags);
        engine.broke(miner, WORLD, x, y, z, block, flags);
        return verdict;
    }

    void refill() {
        staff("resetmine " + Mine.ID);
        awaitRefill();
    }

    private void awaitRefill() {
        long whole = mine.filled() + mine.volume;
        for (int ticks = 0; mine.filled() < whole; ticks++) {
            Checks.require(ticks < MOST_TICKS_FOR_A_REFILL, "the mine does not fill");
            host.tick();
        }
    }

    /** For what waits on storage. It ticks far more often than a server. */
    void tickUntil(BooleanSupplier done, String otherwise) {
        long start = System.nanoTime();
        while (!done.getAsBoolean()) {
            Checks.require(System.nanoTime() - start < PATIENCE.toNanos(), otherwise);
            Pace.waitUntil(System.nanoTime() + PAUSE_NANOS);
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

    static Vocabulary vocabulary() throws IOException {
        return new Vocabulary(
                names("blocks"),
                names("items"),
                names("mobs"),
                names("enchantments"),
                names("potion-effects"),
                names("particles"));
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
