package cumbre.papercheck;

import static org.assertj.core.api.Assertions.assertThat;

import cumbre.api.paper.Soulbind;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import me.clip.placeholderapi.PlaceholderAPI;
import org.bukkit.Location;
import org.bukkit.Material;
import org.bukkit.block.Block;
import org.bukkit.entity.Mob;
import org.bukkit.inventory.ItemStack;
import org.bukkit.plugin.Plugin;
import org.junit.jupiter.api.BeforeEach;

/** A running server with Cumbre, PlaceholderAPI, two mines and Ana, who has just joined for the first time. */
abstract class InGame extends OnServer {
    private static final String MINES = """
            mines:
              quarry:
                name: Quarry
                world: world
                from: [14, 10, 0]
                to: [18, 11, 1]
                spawn: [7.5, 12, 0.5]
                blocks: {stone: 100}
                reset: {every: 1h, when-mined: 50%}
              vault:
                name: Vault
                world: world
                from: [40, 10, 0]
                to: [41, 10, 1]
                spawn: [38.5, 11, 0.5]
                blocks: {iron_ore: 100}
                reset: {every: 1h, when-mined: 100%}
                requires: {rank: 2}
            """;

    private static final int TICKS_FOR_TWO_SPAWNS = 130;

    Plugin placeholderApi;
    Client ana;

    @BeforeEach
    final void start() throws Exception {
        write("mines.yml", MINES);
        placeholderApi = RealPlaceholderApi.load(server, plugins);
        server.getPluginManager().enablePlugin(placeholderApi);
        installOtherPlugins();
        install(PluginJar.built());
        assertThat(cumbre.isEnabled()).isTrue();
        finishStarting();
        eventually(() -> {
            assertThat(quarry()).allMatch(block -> block.getType() == Material.STONE);
            assertThat(vault().getType()).isEqualTo(Material.IRON_ORE);
            assertThat(world.held()).isEmpty();
            // The first start records its economy, and the reload that follows begins a refill anew.
            assertThat(console("cumbre status")).contains("Quarry: 0% mined", "Vault: 0% mined");
        });
        ana = join("Ana");
    }

    void installOtherPlugins() {}

    /** All 20 of its blocks, which lie in two chunks. */
    List<Block> quarry() {
        var blocks = new ArrayList<Block>();
        for (int x = 14; x <= 18; x++) {
            for (int y = 10; y <= 11; y++) {
                blocks.add(world.getBlockAt(x, y, 0));
                blocks.add(world.getBlockAt(x, y, 1));
            }
        }
        return blocks;
    }

    /** A block of the mine that needs rank 2. */
    Block vault() {
        return world.getBlockAt(41, 10, 1);
    }

    /** The value of {@code %cumbre_<name>%}. */
    static String value(Client player, String name) {
        return PlaceholderAPI.setPlaceholders(player, "%cumbre_" + name + "%");
    }

    static BigDecimal balance(Client player, String currency) {
        return new BigDecimal(value(player, "balance_" + currency));
    }

    void set(Client player, String level, int to) {
        console("cumbre set " + player.getName() + " " + level + " " + to);
        assertThat(value(player, level.replace(':', '_'))).isEqualTo(Integer.toString(to));
    }

    void bonus(Client player, String stat, double amount) {
        console("cumbre bonus add " + player.getName() + " " + stat + " " + amount);
    }

    void give(Client player, String currency, long amount) {
        console("cumbre eco give " + player.getName() + " " + currency + " " + amount);
    }

    /** Has staff give one of Cumbre's items, and takes it out of the player's inventory, which must be empty. */
    ItemStack receive(Client player, String item) {
        console("cumbre give " + player.getName() + " " + item);
        eventually(() -> assertThat(player.belongings()).hasSize(1));
        ItemStack received = player.belongings().getFirst();
        player.getInventory().clear();
        return received;
    }

    /** For a command that is answered once storage has committed it. */
    void command(Client player, String command, String answer) {
        player.type(command);
        eventually(() -> assertThat(Line.join(player.chat())).contains(answer));
    }

    Soulbind soulbind() {
        return server.getServicesManager().load(Soulbind.class);
    }

    ItemStack bound(ItemStack stack, Client owner) {
        assertThat(soulbind().bindToPrestige(stack, owner.getUniqueId())).isTrue();
        return stack;
    }

    /** Ana, who becomes an operator, goes there and places an NPC or a boss. */
    void place(String kind, String id, Location at) {
        ana.setOp(true);
        ana.teleport(at);
        at.getChunk();
        ana.type("cumbre " + kind + " place " + id);
        eventually(() -> assertThat(world.present(Mob.class)).isNotEmpty());
    }

    void letPuppetsSettle() {
        server.getScheduler().performTicks(TICKS_FOR_TWO_SPAWNS);
    }

    void rejoin(Client player) {
        player.disconnect();
        player.reconnect();
        eventually(() -> assertThat(value(player, "rank")).containsOnlyDigits());
    }

    /** The files are read off the server's thread, so this waits for the reply. */
    String reload() {
        var reply = new StringBuilder(console("cumbre reload"));
        eventually(() -> assertThat(reply.append(consoleLines())).containsIgnoringCase("reload"));
        return reply.toString();
    }

    /** Disables and enables Cumbre with everyone online, and waits for Ana's profile. */
    void restart() {
        disable();
        enable();
        eventually(() -> assertThat(value(ana, "rank")).containsOnlyDigits());
    }
}
