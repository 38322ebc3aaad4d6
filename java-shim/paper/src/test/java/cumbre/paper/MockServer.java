package cumbre.paper;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.AdditionalAnswers.answerVoid;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.ArgumentMatchers.anyLong;
import static org.mockito.Mockito.doAnswer;
import static org.mockito.Mockito.doReturn;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.mockStatic;
import static org.mockito.Mockito.mockingDetails;
import static org.mockito.Mockito.spy;
import static org.mockito.Mockito.when;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.logging.Level;
import java.util.logging.Logger;
import net.md_5.bungee.api.ChatMessageType;
import net.md_5.bungee.api.chat.BaseComponent;
import net.md_5.bungee.chat.ComponentSerializer;
import org.bukkit.Material;
import org.bukkit.Server;
import org.bukkit.World;
import org.bukkit.block.Block;
import org.bukkit.command.Command;
import org.bukkit.command.ConsoleCommandSender;
import org.bukkit.command.PluginCommand;
import org.bukkit.command.SimpleCommandMap;
import org.bukkit.command.TabExecutor;
import org.bukkit.enchantments.Enchantment;
import org.bukkit.entity.Player;
import org.bukkit.event.Event;
import org.bukkit.event.player.AsyncPlayerPreLoginEvent;
import org.bukkit.event.player.PlayerJoinEvent;
import org.bukkit.plugin.Plugin;
import org.bukkit.plugin.PluginManager;
import org.bukkit.potion.PotionEffectType;
import org.bukkit.scheduler.BukkitScheduler;
import org.mockito.Answers;
import org.mockito.MockedStatic;

/** A Spigot server with one world, mocked on the declarations, that runs the plugin with its real engine. */
final class MockServer implements AutoCloseable {
    private final CraftServer server = mock(CraftServer.class, Answers.RETURNS_MOCKS);
    private final World world = mock(World.class);
    private final ConsoleCommandSender console = mock(ConsoleCommandSender.class);
    private final PluginCommand root = mock(PluginCommand.class);
    private final Logger logger = mock(Logger.class);
    private final Listeners listeners = new Listeners();
    private final LabelMap labels = new LabelMap();
    private final List<Runnable> timers = new ArrayList<>();
    private final Map<UUID, List<String>> chats = new HashMap<>();
    private final MockedStatic<ComponentSerializer> chatParser = mockStatic(ComponentSerializer.class);
    private final CumbrePlugin plugin;
    private TabExecutor rootExecutor;

    /** The internal method that the plugin finds by reflection. */
    public interface CraftServer extends Server {
        void syncCommands();
    }

    MockServer(Path folder) throws IOException {
        // By default, events start by the clock and anomalies at random.
        Files.writeString(folder.resolve("events.yml"), "events: {}");
        Files.writeString(folder.resolve("guide.yml"), "enabled: false");
        Files.writeString(folder.resolve("anomalies.yml"), "chance: 0%");
        // A player here has every permission, which would make them a VIP.
        Files.writeString(folder.resolve("vip.yml"), "tiers: {}");

        PluginManager plugins = mock(PluginManager.class);
        BukkitScheduler scheduler = mock(BukkitScheduler.class);
        when(server.getPluginManager()).thenReturn(plugins);
        when(server.getScheduler()).thenReturn(scheduler);
        when(server.getCommandMap()).thenReturn(labels);
        when(server.getConsoleSender()).thenReturn(console);
        when(server.getWorlds()).thenReturn(List.of(world));
        when(server.isPrimaryThread()).thenReturn(true);
        doReturn(MockRegistries.registry(Enchantment.class, "enchantments"))
                .when(server)
                .getRegistry(Enchantment.class);
        doReturn(MockRegistries.registry(PotionEffectType.class, "potion-effects"))
                .when(server)
                .getRegistry(PotionEffectType.class);
        when(console.isOp()).thenReturn(true);
        when(world.getName()).thenReturn("world");
        when(world.getMaxHeight()).thenReturn(320);
        doAnswer(answerVoid(listeners::register)).when(plugins).registerEvents(any(), any());
        doAnswer(answerVoid((TabExecutor executor) -> rootExecutor = executor))
                .when(root)
                .setExecutor(any());
        doAnswer(answerVoid((Plugin owner, Runnable task) -> timers.add(task)))
                .when(scheduler)
                .runTaskTimer(any(), any(), anyLong(), anyLong());
        chatParser.when(() -> ComponentSerializer.parse(any())).then(call ->
                new BaseComponent[] {new Json(call.getArgument(0))});

        plugin = spy(new CumbrePlugin());
        doReturn(server).when(plugin).getServer();
        doReturn(logger).when(plugin).getLogger();
        doReturn(folder.toFile()).when(plugin).getDataFolder();
        doReturn(root).when(plugin).getCommand("cumbre");
    }

    void enable() {
        plugin.onLoad();
        plugin.onEnable();
        tick();
    }

    void tick() {
        timers.forEach(Runnable::run);
    }

    /** Puts a block in the world. It stays as it is, whatever is written over it. */
    Block block(int x, int y, int z, Material type) {
        Block block = mock(Block.class);
        when(block.getWorld()).thenReturn(world);
        when(block.getX()).thenReturn(x);
        when(block.getY()).thenReturn(y);
        when(block.getZ()).thenReturn(z);
        when(block.getType()).thenReturn(type);
        when(world.getBlockAt(x, y, z)).thenReturn(block);
        return block;
    }

    /** Brings in a player who has every permission. */
    Player join(String name) {
        UUID id = UUID.randomUUID();
        Player player = mock(Player.class, Answers.RETURNS_MOCKS);
        when(player.getUniqueId()).thenReturn(id);
        when(player.getName()).thenReturn(name);
        when(player.getWorld()).thenReturn(world);
        when(player.getLocale()).thenReturn("en_us");
        when(player.hasPermission(any())).thenReturn(true);
        var chat = new ArrayList<String>();
        chats.put(id, chat);
        when(player.spigot()).thenReturn(new Player.Spigot() {
            @Override
            public void sendMessage(ChatMessageType position, BaseComponent... parts) {
                chat.add(((Json) parts[0]).text);
            }
        });

        var login = mock(AsyncPlayerPreLoginEvent.class);
        when(login.getUniqueId()).thenReturn(id);
        when(login.getName()).thenReturn(name);
        when(login.getLoginResult()).thenReturn(AsyncPlayerPreLoginEvent.Result.ALLOWED);
        call(login);
        var joined = mock(PlayerJoinEvent.class);
        when(joined.getPlayer()).thenReturn(player);
        call(joined);
        return player;
    }

    void call(Event event) {
        listeners.call(event);
    }

    /** Runs {@code /cumbre <words>} as the console. */
    void staff(String words) {
        rootExecutor.onCommand(console, null, "cumbre", words.split(" "));
    }

    /** Runs a command that has no arguments, and returns each line of the reply as JSON. */
    List<String> type(Player player, String label) {
        List<String> chat = chats.get(player.getUniqueId());
        chat.clear();
        labels.getKnownCommands().get(label).execute(player, label, new String[0]);
        return List.copyOf(chat);
    }

    /** Disables the plugin, and fails if it has logged an error. */
    @Override
    public void close() {
        try (chatParser) {
            plugin.onDisable();
        }
        assertThat(mockingDetails(logger).getInvocations())
                .noneMatch(call ->
                        call.getMethod().getName().equals("severe") || Level.SEVERE.equals(call.getArgument(0)));
    }

    private static final class Json extends BaseComponent {
        private final String text;

        Json(String text) {
            this.text = text;
        }
    }

    private static final class LabelMap extends SimpleCommandMap {
        LabelMap() {
            knownCommands = new HashMap<>();
        }

        @Override
        public boolean register(String label, String prefix, Command command) {
            return knownCommands.put(label, command) == null;
        }

        @Override
        public Map<String, Command> getKnownCommands() {
            return knownCommands;
        }
    }
}
