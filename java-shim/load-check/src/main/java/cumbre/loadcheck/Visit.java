package cumbre.loadcheck;

import cumbre.common.Avatar;
import cumbre.common.CannotStartException;
import cumbre.common.Engine;
import cumbre.common.Host;
import cumbre.common.Lane;
import cumbre.protocol.Vocabulary;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.function.BooleanSupplier;

/** One player's visit, which uses what differs between systems: threads, SQLite, files, and unwinding from a panic. */
public final class Visit {
    private static final UUID ANA = new UUID(1, 1);
    private static final int GIFT = 25;

    /** An emulated processor is slow. */
    private static final Duration PATIENCE = Duration.ofMinutes(3);

    private static final Duration TICK = Duration.ofMillis(50);

    private final Engine engine;
    private final StringBuilder heard = new StringBuilder();

    private Visit(Engine engine) {
        this.engine = engine;
    }

    public static void play(Path folder, int earlierVisits)
            throws CannotStartException, IOException, InterruptedException {
        var vocabulary = new Vocabulary(
                names("blocks"),
                names("items"),
                names("mobs"),
                names("enchantments"),
                names("potion-effects"),
                names("particles"));
        try (var engine = Engine.start(folder, vocabulary)) {
            new Visit(engine).play(earlierVisits * GIFT);
        }
    }

    private void play(int savings) throws InterruptedException {
        engine.attach(StandIn.of(Host.class, Map.of("mayApplyEffects", true, "lane", new Lane(() -> true)), heard));
        engine.worldLoaded(0, "world", -64, 319);
        engine.login(ANA, "Ana");
        engine.join(StandIn.of(
                Avatar.class, Map.of("id", ANA, "name", "Ana", "locale", "en_us", "hasPermission", true), heard));
        awaitMoney(savings);

        engine.command(null, "cumbre eco give Ana money " + GIFT);
        awaitMoney(savings + GIFT);

        engine.command(null, "cumbre stats Ana ñandú");
        awaitWords("ñandú");
        engine.command(null, "cumbre stats Ana sell");
        awaitWords("×");

        engine.command(ANA, "cumbre drill command");
        awaitWords("this is a drill");
        awaitMoney(savings + GIFT);

        engine.command(null, "cumbre reload");
        awaitWords("The config is reloaded.");
        engine.command(null, "cumbre backup");
        awaitWords("The backup is in");
    }

    private void awaitMoney(int amount) throws InterruptedException {
        await(
                "Ana to have $" + amount,
                () -> String.valueOf(amount).equals(engine.placeholders().value(ANA, "balance_money")));
    }

    private void awaitWords(String words) throws InterruptedException {
        await('"' + words + '"', () -> heard.indexOf(words) >= 0);
    }

    private void await(String awaited, BooleanSupplier hasCome) throws InterruptedException {
        Instant deadline = Instant.now().plus(PATIENCE);
        while (!hasCome.getAsBoolean()) {
            if (Instant.now().isAfter(deadline)) {
                throw new IllegalStateException("Gave up waiting for " + awaited + ". The engine said:\n" + heard);
            }
            Thread.sleep(TICK);
            engine.tick();
        }
    }

    private static List<String> names(String kind) throws IOException {
        try (var list = Objects.requireNonNull(Visit.class.getResourceAsStream("/vocabulary/" + kind + ".txt"))) {
            return new String(list.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .toList();
        }
    }
}
