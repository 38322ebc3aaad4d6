package cumbre.papercheck;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import net.kyori.adventure.text.Component;
import net.md_5.bungee.api.ChatMessageType;
import net.md_5.bungee.api.chat.BaseComponent;
import org.bukkit.ChatColor;
import org.bukkit.Material;
import org.bukkit.block.Block;
import org.bukkit.block.BlockFace;
import org.bukkit.damage.DamageSource;
import org.bukkit.entity.AbstractArrow;
import org.bukkit.entity.Arrow;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Player;
import org.bukkit.event.block.Action;
import org.bukkit.event.block.BlockBreakEvent;
import org.bukkit.event.entity.EntityShootBowEvent;
import org.bukkit.event.inventory.ClickType;
import org.bukkit.event.inventory.InventoryAction;
import org.bukkit.event.inventory.InventoryClickEvent;
import org.bukkit.event.inventory.InventoryType;
import org.bukkit.event.inventory.InventoryType.SlotType;
import org.bukkit.event.player.PlayerInteractAtEntityEvent;
import org.bukkit.event.player.PlayerInteractEntityEvent;
import org.bukkit.event.player.PlayerInteractEvent;
import org.bukkit.event.player.PlayerLocaleChangeEvent;
import org.bukkit.inventory.EquipmentSlot;
import org.bukkit.inventory.Inventory;
import org.bukkit.inventory.InventoryView;
import org.bukkit.inventory.ItemStack;
import org.bukkit.plugin.Plugin;
import org.bukkit.util.Vector;
import org.mockbukkit.mockbukkit.ServerMock;
import org.mockbukkit.mockbukkit.entity.PlayerMock;
import org.mockbukkit.mockbukkit.inventory.InventoryMock;
import org.mockbukkit.mockbukkit.inventory.SimpleInventoryViewMock;

/** A player who remembers what they were shown, and who has what MockBukkit's player lacks. */
class Client extends PlayerMock {
    private final List<Line> chat = new ArrayList<>();
    private final List<String> actionBars = new ArrayList<>();
    private final List<String> titles = new ArrayList<>();
    private final List<Entity> shownEntities = new ArrayList<>();
    private final List<Entity> hiddenEntities = new ArrayList<>();
    private String language = "en_us";
    private double lastDamage;
    private int commandUpdates;
    private boolean blocking;
    private Block inSights;

    private final Player.Spigot connection = new Player.Spigot() {
        @Override
        public void sendMessage(ChatMessageType position, BaseComponent... parts) {
            Line line = Line.of(parts);
            if (position == ChatMessageType.ACTION_BAR) {
                actionBars.add(line.text());
            } else {
                chat.add(line);
            }
        }
    };

    Client(ServerMock server, String name) {
        super(server, name, UUID.nameUUIDFromBytes(name.getBytes(StandardCharsets.UTF_8)));
        attributes.replaceAll((kind, plain) -> new ModifiableAttribute(kind, plain.getBaseValue()));
    }

    /** Runs a command, which has no slash, and returns the replies. */
    List<Line> type(String command) {
        chat.clear();
        assertThat(performCommand(command)).as("the server knows /" + command).isTrue();
        return chat();
    }

    /** The same, as one plain text. */
    String ask(String command) {
        return Line.join(type(command));
    }

    List<String> complete(String line) {
        return ((CraftServerMock) getServer())
                .onBehalfOf(this, () -> getServer().getCommandMap().tabComplete(this, line));
    }

    List<Line> chat() {
        return List.copyOf(chat);
    }

    void forgetChat() {
        chat.clear();
    }

    List<Entity> hiddenEntities() {
        return List.copyOf(hiddenEntities);
    }

    List<String> actionBars() {
        return List.copyOf(actionBars);
    }

    List<String> titles() {
        return List.copyOf(titles);
    }

    List<Entity> shownEntities() {
        return List.copyOf(shownEntities);
    }

    int commandUpdates() {
        return commandUpdates;
    }

    /** As on a server, the event comes before the change. */
    void chooseLanguage(String locale) {
        new PlayerLocaleChangeEvent(this, locale).callEvent();
        language = locale;
    }

    BlockBreakEvent dig(Block block) {
        var event = new BlockBreakEvent(block, this);
        event.setExpToDrop(1);
        if (event.callEvent()) {
            block.setType(Material.AIR);
        }
        return event;
    }

    /** On air if {@code block} is null, when the event arrives cancelled, as on a server. */
    PlayerInteractEvent rightClick(EquipmentSlot hand, Block block) {
        Action action = block == null ? Action.RIGHT_CLICK_AIR : Action.RIGHT_CLICK_BLOCK;
        var event = new PlayerInteractEvent(this, action, getInventory().getItem(hand), block, BlockFace.UP, hand);
        event.callEvent();
        return event;
    }

    /** Puts it in the main hand, and right-clicks on air. */
    PlayerInteractEvent use(ItemStack stack) {
        getInventory().setItemInMainHand(stack);
        return rightClick(EquipmentSlot.HAND, null);
    }

    /** Copies of all that is in the inventory. */
    List<ItemStack> belongings() {
        return Stream.of(getInventory().getContents())
                .filter(stack -> stack != null && !stack.isEmpty())
                .map(ItemStack::clone)
                .toList();
    }

    /** Returns all that was in the inventory and on the cursor. */
    List<ItemStack> emptyPockets() {
        var all = Stream.concat(belongings().stream(), Stream.of(getItemOnCursor()))
                .filter(stack -> !stack.isEmpty())
                .toList();
        getInventory().clear();
        setItemOnCursor(null);
        return all;
    }

    /** A block of that kind, in no mine. */
    Block beside(Material kind) {
        Block block = getWorld().getBlockAt(-5, 10, -5);
        block.setType(kind);
        return block;
    }

    <T extends Entity> T meet(Class<T> kind) {
        return getWorld().spawn(getLocation(), kind);
    }

    /** Every event of one right click. Returns whether any of them went ahead. */
    boolean talkTo(Entity entity) {
        return Stream.of(EquipmentSlot.HAND, EquipmentSlot.OFF_HAND)
                        .flatMap(hand -> Stream.of(
                                new PlayerInteractAtEntityEvent(this, entity, new Vector(), hand),
                                new PlayerInteractEntityEvent(this, entity, hand)))
                        .filter(PlayerInteractEntityEvent::callEvent)
                        .count()
                > 0;
    }

    /** With the main hand. As on a server, the ammunition has already left the inventory. */
    boolean shoot(ItemStack ammunition, AbstractArrow.PickupStatus pickup) {
        Arrow arrow = meet(Arrow.class);
        arrow.setPickupStatus(pickup);
        return new EntityShootBowEvent(
                        this, getInventory().getItemInMainHand(), ammunition, arrow, EquipmentSlot.HAND, 1, true)
                .callEvent();
    }

    void lookAt(Block block) {
        inSights = block;
    }

    void raiseShield() {
        blocking = true;
    }

    Inventory window() {
        return getOpenInventory().getTopInventory();
    }

    InventoryClickEvent click(int rawSlot, ClickType kind) {
        var event =
                new InventoryClickEvent(getOpenInventory(), SlotType.CONTAINER, rawSlot, kind, InventoryAction.UNKNOWN);
        event.callEvent();
        return event;
    }

    /** With nothing open, a server shows the crafting grid on top, and MockBukkit null. */
    @Override
    public InventoryView getOpenInventory() {
        InventoryView view = super.getOpenInventory();
        if (view instanceof SimpleInventoryViewMock own && own.getTopInventory() == null) {
            own.setTopInventory(new InventoryMock(this, InventoryType.CRAFTING));
        }
        return view;
    }

    @Override
    public boolean isValid() {
        return isOnline() && super.isValid();
    }

    @Override
    public void showEntity(Plugin plugin, Entity entity) {
        shownEntities.add(entity);
    }

    @Override
    public void hideEntity(Plugin plugin, Entity entity) {
        hiddenEntities.add(entity);
    }

    @Override
    public void damage(double amount, DamageSource source) {
        Blows.deal(this, amount, source);
    }

    @Override
    public boolean isBlocking() {
        return blocking;
    }

    @Override
    public Block getTargetBlockExact(int reach) {
        return inSights;
    }

    @Override
    public Player.Spigot spigot() {
        return connection;
    }

    @Override
    public void sendMessage(Component line) {
        chat.add(Line.of(line));
    }

    @Override
    public void sendActionBar(Component text) {
        actionBars.add(Line.of(text).text());
    }

    @Override
    public void sendTitle(String title, String subtitle, int fadeIn, int stay, int fadeOut) {
        titles.add(ChatColor.stripColor(title + "\n" + subtitle));
    }

    @Override
    public String getLocale() {
        return language;
    }

    @Override
    public double getLastDamage() {
        return lastDamage;
    }

    @Override
    public void setLastDamage(double damage) {
        lastDamage = damage;
    }

    @Override
    public void updateCommands() {
        commandUpdates++;
    }
}
