package cumbre.common;

import static org.assertj.core.api.Assertions.assertThat;

import cumbre.protocol.BlockPos;
import cumbre.protocol.Hot;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Eight regions play at once on the real engine, and pass their players on to each other as teleports would. */
class EightThreadsTest {
    private static final Duration LENGTH = Duration.ofSeconds(Long.getLong("cumbre.seconds", 4));
    private static final int THREADS = 8;
    private static final int PLAYERS = 16;
    private static final int SIDE = 100;
    private static final int PRICE = 8;
    private static final int FUNDS = 100_000;
    private static final int TURNS_IN_A_REGION = 50;

    /** Within a player's burst of commands. */
    private static final int FIRST_ECHOES = 150;

    /** The refusal of an unknown command, which any thread may be the one to drain. */
    private static final Pattern ECHO = Pattern.compile("'echo(\\d+)'");

    private static final Pattern GIFT = Pattern.compile("You received (\\d+) gems?\\.");

    @TempDir
    Path folder;

    private final RegionThreads host = new RegionThreads();
    private final Queue<Player> travelling = new ConcurrentLinkedQueue<>();
    private final AtomicInteger nextBlock = new AtomicInteger();
    private LiveServer server;
    private List<Player> players;
    private long start;

    private static final class Player {
        final RecordingAvatar avatar;
        final int number;
        int blocks;
        int payments;
        int gifts;
        int echoes;
        long hits;
        long neighboursBlocks;

        Player(int number) {
            this.avatar = new RecordingAvatar("Player" + number);
            this.number = number;
        }
    }

    @BeforeEach
    void seatEveryone() throws Exception {
        Files.writeString(folder.resolve("mines.yml"), """
                mines:
                  pit:
                    name: Pit
                    world: world
                    from: [0, 0, 0]
                    to: [99, 99, 99]
                    spawn: [0.5, 100, 0.5]
                    blocks: {iron_ore: 1}
                    reset: {every: 1h, when-mined: 100%}
                """);
        // Nothing but a block's price then adds to a balance.
        Files.writeString(folder.resolve("prices.yml"), """
                prices: {iron_ore: 8}
                resources:
                  stone: {name: Stone, blocks: [stone]}
                  fuel: {name: Fuel, blocks: [coal_ore]}
                  metal: {name: Metal, blocks: [iron_ore]}
                  crystal: {name: Crystal, blocks: [diamond_ore]}
                multipliers: {per-rank: 0, per-prestige: 0}
                market: {enabled: false}
                """);
        for (String feature : List.of("levels", "quests", "lucky-blocks")) {
            Files.writeString(folder.resolve(feature + ".yml"), "enabled: false");
        }
        server = new LiveServer(folder, host);
        players = IntStream.range(0, PLAYERS).mapToObj(Player::new).toList();
        for (Player player : players) {
            host.take(player.avatar);
            server.join(host.watched(player.avatar));
            Stream.of("eco give %s money " + FUNDS, "bonus add %s attack 1", "bonus add %s crit-chance -1")
                    .forEach(line -> server.console("cumbre " + line.formatted(player.avatar.name())));
            host.letGo(player.avatar);
        }
    }

    @AfterEach
    void stop() {
        server.close();
    }

    @Test
    void nothingLocksNothingIsOutOfOrderAndEveryTotalIsExact() throws Exception {
        travelling.addAll(players);
        start = System.nanoTime();
        var pool = Executors.newFixedThreadPool(
                THREADS, Thread.ofPlatform().daemon().factory());
        var regions = IntStream.range(0, THREADS)
                .mapToObj(n -> pool.submit(this::playRegion))
                .toList();
        pool.shutdown();
        server.tickUntil(LENGTH.plusMinutes(1), () -> {
            server.engine.sweep();
            return pool.isTerminated();
        });
        for (Future<?> region : regions) {
            region.get();
        }

        players.forEach(player -> host.take(player.avatar));
        server.tickUntil(() -> {
            players.forEach(player -> host.tick(player.avatar));
            return players.stream()
                    .allMatch(player -> count(neighbour(player), " paid you ") == player.payments
                            && numbersSeenBy(neighbour(player), GIFT).size() == player.gifts);
        });
        for (Player player : players) {
            Player next = neighbour(player);
            assertThat(List.of(player.blocks, player.payments, player.gifts)).allMatch(count -> count > 0);
            assertThat(value(next, "blocks")).isEqualTo(next.blocks);
            assertThat(value(next, "balance_money"))
                    .isEqualTo(FUNDS + (long) PRICE * next.blocks + player.payments - next.payments);
            List<Integer> gifts = IntStream.rangeClosed(1, player.gifts).boxed().toList();
            assertThat(numbersSeenBy(next, GIFT)).isEqualTo(gifts);
            assertThat(numbersSeenBy(next, ECHO))
                    .isEqualTo(IntStream.range(0, next.echoes).boxed().toList());
            assertThat(value(next, "balance_gems"))
                    .isEqualTo(gifts.stream().mapToLong(gems -> gems).sum());
        }
        assertThat(host.violations).isEmpty();
        assertThat(host.errors).isEmpty();
        System.out.printf(
                "In %d s: %,d blocks, %,d hits, %,d payments and %,d gifts%n",
                LENGTH.toSeconds(),
                players.stream().mapToLong(player -> player.blocks).sum(),
                players.stream().mapToLong(player -> player.hits).sum(),
                players.stream().mapToLong(player -> player.payments).sum(),
                players.stream().mapToLong(player -> player.gifts).sum());
    }

    private void playRegion() {
        while (elapsedMillis() < LENGTH.toMillis()) {
            Player player = travelling.remove();
            host.take(player.avatar);
            for (int turn = 0; turn < TURNS_IN_A_REGION; turn++) {
                play(player);
                host.tick(player.avatar);
            }
            host.letGo(player.avatar);
            travelling.add(player);
        }
    }

    /** Hits and reads come as fast as they can. The rest is paced, for the mine and the database to last. */
    private void play(Player player) {
        Player neighbour = neighbour(player);
        long millis = elapsedMillis();
        if (player.blocks <= millis / 2 && server.mine(player.avatar, place(nextBlock.getAndIncrement()))) {
            player.blocks++;
        }
        PlayerView view = server.engine.view(player.avatar.id());
        assertThat(server.engine.hit(view, null, Hot.MELEE, 6)).isEqualTo(12);
        player.hits++;
        if (player.payments <= millis / 500) {
            server.engine.command(player.avatar.id(), "pay " + neighbour.avatar.name() + " 1");
            player.payments++;
        }
        if (player.gifts <= millis / 500) {
            server.console("cumbre eco give " + neighbour.avatar.name() + " gems " + ++player.gifts);
        }
        if (player.echoes <= FIRST_ECHOES + millis / 100) {
            server.engine.command(player.avatar.id(), "cumbre echo" + player.echoes++);
        }
        assertThat(value(player, "blocks")).isEqualTo(player.blocks);
        long seen = value(neighbour, "blocks");
        assertThat(seen).isGreaterThanOrEqualTo(player.neighboursBlocks);
        player.neighboursBlocks = seen;
    }

    private long elapsedMillis() {
        return Duration.ofNanos(System.nanoTime() - start).toMillis();
    }

    private static BlockPos place(int block) {
        return new BlockPos(block % SIDE, block / SIDE / SIDE, block / SIDE % SIDE);
    }

    private Player neighbour(Player player) {
        return players.get((player.number + 1) % PLAYERS);
    }

    private long value(Player player, String placeholder) {
        return Long.parseLong(server.placeholder(player.avatar, placeholder));
    }

    private static long count(Player player, String words) {
        return player.avatar.lines().stream()
                .filter(line -> line.contains(words))
                .count();
    }

    private static List<Integer> numbersSeenBy(Player player, Pattern message) {
        return player.avatar.lines().stream()
                .flatMap(line -> message.matcher(line).results())
                .map(found -> Integer.parseInt(found.group(1)))
                .toList();
    }
}
