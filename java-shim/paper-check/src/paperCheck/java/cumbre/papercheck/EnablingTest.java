package cumbre.papercheck;

import static org.assertj.core.api.Assertions.assertThat;

import cumbre.api.paper.Soulbind;
import java.nio.file.Files;
import java.util.List;
import java.util.UUID;
import java.util.logging.Level;
import java.util.stream.Stream;
import org.bukkit.Material;
import org.bukkit.boss.BossBar;
import org.bukkit.event.HandlerList;
import org.bukkit.event.inventory.InventoryMoveItemEvent;
import org.bukkit.event.inventory.InventoryType;
import org.bukkit.inventory.ItemStack;
import org.junit.jupiter.api.Test;
import org.mockbukkit.mockbukkit.inventory.InventoryMock;

class EnablingTest extends OnServer {
    private static final String PLACEHOLDER_API = "me.clip.";
    private static final String VAULT = "net.milkbowl.";
    private static final String[] NOT_ON_SPIGOT = {
        PLACEHOLDER_API, VAULT, "io.papermc.", "com.destroystokyo.", "net.kyori."
    };

    @Test
    void theFirstStartWritesDefaultsAndNeedsNoOtherPlugin() throws Exception {
        loadOnDefaults(PluginJar.built(), PLACEHOLDER_API, VAULT);
        enable();
        finishStarting();

        assertThat(cumbre.isEnabled()).isTrue();
        assertThat(Stream.of("config.yml", "mines.yml", "guild.yml", "lang/en.yml", "cumbre.db")
                        .map(folder()::resolve))
                .allMatch(Files::exists);
        assertThat(join("Ana").ask("stats")).contains("Attack");
        assertThat(journal.take(Level.WARNING)).isEmpty();
    }

    @Test
    void onSpigotCommandsAreRegisteredThroughTheServersInternals() throws Exception {
        install(PluginJar.built(), NOT_ON_SPIGOT);
        finishStarting();

        assertThat(server.commandSyncs()).isPositive();
        assertThat(join("Ana").ask("bonuses")).contains("Attack");
    }

    @Test
    void spigotAndPaperShowTheSameLines() throws Exception {
        install(PluginJar.built(), NOT_ON_SPIGOT);
        finishStarting();
        Client ana = join("Ana");
        List<Line> onSpigot = ana.type("stats");
        disable();

        install(PluginJar.built());
        tick();

        assertThat(onSpigot)
                .anyMatch(line -> !line.hover().isEmpty() && !line.click().isEmpty());
        eventually(() -> assertThat(ana.type("stats")).isEqualTo(onSpigot));
    }

    @Test
    void onSpigotAnItemsTagIsReadFromItsMeta() throws Exception {
        install(PluginJar.built(), NOT_ON_SPIGOT);
        finishStarting();
        Client ana = join("Ana");
        console("cumbre give Ana booster:sell");
        eventually(() -> assertThat(ana.belongings()).hasSize(1));

        ana.use(ana.belongings().getFirst());

        eventually(() -> assertThat(ana.belongings()).isEmpty());
        assertThat(server.bossBarsOf(ana))
                .singleElement()
                .extracting(BossBar::getTitle)
                .asString()
                .contains("+25%");
    }

    @Test
    void onSpigotABoundItemStaysInTheHopperAboveAComposter() throws Exception {
        install(PluginJar.built(), NOT_ON_SPIGOT);
        finishStarting();
        UUID ana = join("Ana").getUniqueId();
        Soulbind soulbind = server.getServicesManager().load(Soulbind.class);
        var cake = new ItemStack(Material.CAKE);
        assertThat(soulbind.bindToPrestige(cake, ana) && soulbind.bindToPlayer(cake, ana))
                .isTrue();

        assertThat(Icons.textOf(cake)).isEqualTo("\nBound to Ana");
        assertThat(leavesAHopper(cake, InventoryType.COMPOSTER)).isFalse();
        assertThat(leavesAHopper(cake, InventoryType.CHEST)).isTrue();
        assertThat(leavesAHopper(new ItemStack(Material.CAKE), InventoryType.COMPOSTER))
                .isTrue();
    }

    private static boolean leavesAHopper(ItemStack stack, InventoryType into) {
        return new InventoryMoveItemEvent(
                        new InventoryMock(null, InventoryType.HOPPER), stack, new InventoryMock(null, into), true)
                .callEvent();
    }

    @Test
    void aPluginThatEnablesLaterKeepsItsCommand() throws Exception {
        install(PluginJar.built());
        List<String> theirs = neighbourCommand("stats");
        finishStarting();
        Client ana = join("Ana");

        assertThat(ana.type("stats mining")).isEmpty();
        assertThat(theirs).containsExactly("Ana: mining");
        assertThat(ana.ask("cumbre stats")).contains("Attack");
        assertThat(journal.take(Level.WARNING)).singleElement().asString().contains("stats");

        disable();
        assertThat(server.getCommandMap().getKnownCommands()).containsKey("stats");
    }

    @Test
    void aFreshCopyOfThePluginFindsWhatTheLastOneSaved() throws Exception {
        install(PluginJar.built());
        Client ana = join("Ana");
        console("cumbre eco give Ana coins 123");
        disable();
        cumbre.getLogger().removeHandler(journal);
        server.getPluginManager().clearPlugins();
        server.getCommandMap().clearCommands();

        install(PluginJar.built());

        eventually(() -> assertThat(ana.ask("cumbre balance")).contains("123"));
    }

    @Test
    void disablingTakesBackCommandsAndPermissions() throws Exception {
        install(PluginJar.built());
        finishStarting();
        Client ana = join("Ana");
        String node = server.getCommandMap().getCommand("stats").getPermission();
        assertThat(ana.hasPermission(node)).isTrue();

        disable();

        assertThat(server.getCommandMap().getKnownCommands()).doesNotContainKeys("stats", "cumbre:stats", "bonuses");
        assertThat(server.getPluginManager().getPermission(node)).isNull();
        assertThat(ana.hasPermission(node)).isFalse();
    }

    @Test
    void aBrokenConfigIsNamedAndAReloadRecoversFromIt() throws Exception {
        write("mines.yml", "mnies:\n");
        install(PluginJar.built());
        finishStarting();
        Client ana = join("Ana");
        assertThat(String.join("\n", journal.take(Level.SEVERE))).contains("mines.yml", "mnies");
        assertThat(ana.ask("cumbre stats")).contains("paused");

        write("mines.yml", "mines:\n");
        console("cumbre reload");

        eventually(() -> assertThat(server.getCommandMap().getKnownCommands()).containsKey("stats"));
        eventually(() -> assertThat(ana.ask("stats")).contains("Attack"));
    }

    @Test
    void aMissingLibraryGivesOneClearMessage() throws Exception {
        install(PluginJar.built().damaged(plugins.resolve("hollow.jar"), Files::delete));

        assertRefusedWith("is not in this jar");
    }

    @Test
    void aDamagedLibraryGivesOneClearMessage() throws Exception {
        install(PluginJar.built()
                .damaged(plugins.resolve("damaged.jar"), library -> Files.writeString(library, "no library")));

        assertRefusedWith("is damaged");
    }

    private void assertRefusedWith(String cause) {
        assertThat(journal.take(Level.SEVERE))
                .singleElement()
                .asString()
                .startsWith("Cumbre's native library")
                .contains(cause)
                .hasLineCount(1);
        assertThat(cumbre.isEnabled()).isFalse();
        assertThat(HandlerList.getRegisteredListeners(cumbre)).isEmpty();
    }
}
