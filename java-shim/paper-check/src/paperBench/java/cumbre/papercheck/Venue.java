package cumbre.papercheck;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import cumbre.api.paper.Soulbind;
import cumbre.common.Avatar;
import cumbre.common.Engine;
import cumbre.common.Host;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.bukkit.Location;
import org.bukkit.Material;
import org.bukkit.block.Block;
import org.bukkit.inventory.ItemStack;
import org.mockbukkit.mockbukkit.inventory.ItemStackMock;

/** A server with one mine, and players who each have a pickaxe with eight enchants. */
final class Venue extends OnServer implements AutoCloseable {
    static final int PLAYERS = 100;

    /** Of the mine, which is a cube from the origin. */
    static final int SIDE = 16;

    static final int VOLUME = SIDE * SIDE * SIDE;

    private static final List<String> PIECES = List.of("boots", "leggings", "chestplate", "helmet");

    private static final int FEET = 36;
    private static final String MINES = """
            mines:
              bench:
                name: Bench
                world: world
                from: [0, 0, 0]
                to: [%1$s, %1$s, %1$s]
                spawn: [-2.5, 0, 0.5]
                blocks: {stone: 100}
                reset: {every: 1h, when-mined: 100%%}
            """.formatted(SIDE - 1);

    /** None of them blasts, so a break changes no other block. */
    private static final List<String> ENCHANTS = List.of(
            "token-finder", "efficiency", "haste", "fortune", "exp-boost", "gem-finder", "shard-finder", "jackpot");

    /** The class path has the jar too, so the benchmark shares every class with the plugin but for these. */
    private static final String PLUGINS_OWN = "cumbre.paper.";

    /** In shuffled order. */
    final List<LeanClient> players = new ArrayList<>();

    Engine engine;
    Host host;

    /** What the server's scheduler runs for Cumbre on each tick. */
    Runnable pluginTick;

    private final Map<LeanClient, ItemStack> pickaxes = new HashMap<>();

    void open() throws Exception {
        plugins = Files.createTempDirectory("cumbre-bench");
        new SubclassablePlaceholderApi().launcherSessionOpened(null);
        boot();
        write("mines.yml", MINES);
        write("pets.yml", "incubator: {days: 0}");
        server.getPluginManager().enablePlugin(RealPlaceholderApi.load(server, plugins));
        install(PluginJar.built(), PLUGINS_OWN);
        finishStarting();
        eventually(() -> assertThat(block(VOLUME - 1).getType()).isEqualTo(Material.STONE));
        host = (Host) Internals.get(cumbre, "host");
        engine = (Engine) Internals.get(host, "engine");
        pluginTick = Internals.method(host, "tick");
        IntStream.range(0, PLAYERS).forEach(number -> players.add(admit("Player" + number)));
        Collections.shuffle(players, new Random(PLAYERS));
        players.forEach(player -> player.type("pickaxe"));
        eventually(() -> assertThat(players).allMatch(player -> held(player) != null));
        players.forEach(player -> pickaxes.put(player, held(player)));
    }

    LeanClient admit(String name) {
        var player = new LeanClient(server, name);
        server.addPlayer(player);
        player.standAt(new Location(world, -8.5, 5, -8.5));
        player.getLocation().getChunk();
        tick();
        console("cumbre set " + name + " pickaxe 200");
        ENCHANTS.forEach(enchant -> console("cumbre set " + name + " enchant:" + enchant + " 2"));
        List.of("money", "tokens")
                .forEach(currency -> console("cumbre eco give " + name + " " + currency + " 1000000000"));
        return player;
    }

    /** Ends what the last row left. */
    void tidy() {
        for (LeanClient player : players) {
            player.closeInventory();
            player.getInventory().clear();
        }
        tick();
    }

    Avatar avatar(LeanClient player) {
        return engine.view(player.getUniqueId()).avatar();
    }

    ItemStack pickaxe(LeanClient player) {
        return pickaxes.get(player);
    }

    ItemStack bound(ItemStack stack, LeanClient owner) {
        var copy = new ItemStackMock(stack);
        Soulbind soulbind = server.getServicesManager().load(Soulbind.class);
        assertThat(soulbind.bindToPrestige(copy, owner.getUniqueId())).isTrue();
        return copy;
    }

    static ItemStack held(LeanClient player) {
        return player.getInventory().getItem(0);
    }

    void hand(Function<LeanClient, ItemStack> item) {
        players.forEach(player -> player.getInventory().setItem(0, item.apply(player)));
    }

    /** Everyone wears a set of Cumbre's armor that is bound to them. */
    void dress() {
        LeanClient receiver = players.getFirst();
        for (int piece = 0; piece < PIECES.size(); piece++) {
            ItemStack before = held(receiver);
            receiver.getInventory().setItem(0, null);
            console("cumbre give " + receiver.getName() + " armor:miner:" + PIECES.get(piece));
            eventually(() -> assertThat(held(receiver)).isNotNull());
            for (LeanClient player : players) {
                player.getInventory().setItem(FEET + piece, bound(held(receiver), player));
            }
            receiver.getInventory().setItem(0, before);
        }
    }

    void refill() {
        Block last = block(VOLUME - 1);
        last.setType(Material.AIR);
        console("cumbre resetmine bench");
        eventually(() -> assertThat(last.getType()).isEqualTo(Material.STONE));
    }

    /** Of the mine. */
    Block block(int cell) {
        return world.getBlockAt(cell % SIDE, cell / SIDE / SIDE, cell / SIDE % SIDE);
    }

    @Override
    public void close() throws IOException {
        try {
            shutDown();
        } finally {
            MoreFiles.deleteRecursively(plugins, RecursiveDeleteOption.ALLOW_INSECURE);
        }
    }
}
