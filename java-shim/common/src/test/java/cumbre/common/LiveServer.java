package cumbre.common;

import static org.awaitility.Awaitility.await;

import cumbre.protocol.BlockPos;
import cumbre.protocol.Hot;
import cumbre.protocol.Vocabulary;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;

/** The real engine behind JNI, on a recording host with one world and a mine of iron ore. */
final class LiveServer implements AutoCloseable {
    private static final int WORLD = 0;
    private static final int MINE_LENGTH = 100;
    private static final String MINES = """
            mines:
              pit:
                name: Pit
                world: world
                from: [0, 0, 0]
                to: [%s, 0, 0]
                spawn: [0.5, 1, 0.5]
                blocks: {iron_ore: 1}
            """.formatted(MINE_LENGTH - 1);

    final RecordingHost host;
    final Engine engine;
    private int mined;

    LiveServer(Path folder) throws CannotStartException, IOException {
        this(
                Files.writeString(Files.createDirectories(folder).resolve("mines.yml"), MINES)
                        .getParent(),
                new RecordingHost());
    }

    /** The folder has its mines. */
    LiveServer(Path folder, RecordingHost host) throws CannotStartException, IOException {
        this.host = host;
        // By default, events start by the clock and anomalies at random.
        Files.writeString(folder.resolve("events.yml"), "events: {}");
        Files.writeString(folder.resolve("guide.yml"), "enabled: false");
        Files.writeString(folder.resolve("anomalies.yml"), "chance: 0%");
        // A player here has every permission, which would make them a VIP.
        Files.writeString(folder.resolve("vip.yml"), "tiers: {}");
        engine = Engine.start(
                folder,
                new Vocabulary(
                        names("blocks"),
                        names("items"),
                        names("mobs"),
                        names("enchantments"),
                        names("potion-effects"),
                        names("particles")));
        engine.attach(host);
        engine.worldLoaded(WORLD, "world", -64, 319);
        tickUntil(() -> !host.fills.isEmpty());
        while (!host.fills.isEmpty()) {
            engine.blocksWritten(host.fills.removeFirst().ticket);
        }
    }

    RecordingAvatar join(String name) {
        return join(new RecordingAvatar(name));
    }

    <A extends Avatar> A join(A player) {
        engine.login(player.id(), player.name());
        engine.join(player);
        awaitProfile(player);
        return player;
    }

    void awaitProfile(Avatar player) {
        tickUntil(() -> !placeholder(player, "rank").isEmpty());
    }

    void console(String line) {
        engine.command(null, line);
    }

    /** Breaks the next block of the mine. */
    void mine(Avatar miner) {
        mine(miner, new BlockPos(mined++, 0, 0));
    }

    /** False if the engine refuses. */
    boolean mine(Avatar miner, BlockPos at) {
        PlayerView view = engine.view(miner.id());
        int block = host.declaration.blocks.indexOf("iron_ore");
        boolean denied = Engine.denied(engine.mayBreak(view, WORLD, at.x, at.y, at.z, block, 0));
        engine.broke(view, WORLD, at.x, at.y, at.z, block, denied ? Hot.CANCELLED : 0);
        return !denied;
    }

    String placeholder(Avatar player, String name) {
        return engine.placeholders().value(player.id(), name);
    }

    /** What a profile holds, as far as placeholders show it. */
    List<String> progress(Avatar player) {
        return Stream.of("balance_money", "balance_coins", "balance_tokens", "rank", "prestige", "multiplier_sell")
                .map(name -> name + " " + placeholder(player, name))
                .toList();
    }

    /** Gives a player something in each part of their profile. */
    void enrich(Avatar player) {
        Stream.of(
                        "cumbre eco give %s coins 1234.5",
                        "cumbre eco give %s money 1.5M",
                        "cumbre set %s prestige 2",
                        "cumbre set %s rank 7",
                        "cumbre bonus add %s sell 0.25")
                .forEach(line -> console(line.formatted(player.name())));
    }

    void tickUntil(BooleanSupplier condition) {
        tickUntil(Duration.ofMinutes(1), condition);
    }

    void tickUntil(Duration patience, BooleanSupplier condition) {
        await().pollInSameThread()
                .pollInterval(Duration.ofMillis(2))
                .atMost(patience)
                .until(() -> {
                    engine.tick();
                    return condition.getAsBoolean();
                });
    }

    @Override
    public void close() {
        engine.close();
    }

    private static List<String> names(String kind) throws IOException {
        try (var list = LiveServer.class.getResourceAsStream("/vocabulary/" + kind + ".txt")) {
            return new String(list.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .toList();
        }
    }
}
