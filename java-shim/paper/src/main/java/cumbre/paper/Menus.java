package cumbre.paper;

import cumbre.common.Engine;
import cumbre.common.Menu;
import cumbre.common.Texts;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import org.bukkit.Server;
import org.bukkit.entity.Player;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.inventory.ClickType;
import org.bukkit.event.inventory.InventoryClickEvent;
import org.bukkit.event.inventory.InventoryCloseEvent;
import org.bukkit.event.inventory.InventoryDragEvent;
import org.bukkit.event.inventory.InventoryInteractEvent;
import org.bukkit.inventory.Inventory;
import org.bukkit.inventory.ItemStack;
import org.jspecify.annotations.Nullable;

/**
 * Chest menus. The server breaks if a window opens or closes during a click, and another plugin's menu can run one of
 * Cumbre's commands from its own, so windows change only outside events.
 */
final class Menus implements Listener {
    private static final int SLOTS_IN_A_ROW = 9;

    /** A double click is not among them, since its first half has already pressed the button. */
    private static final Set<ClickType> PRESSES =
            Set.of(ClickType.LEFT, ClickType.RIGHT, ClickType.SHIFT_LEFT, ClickType.SHIFT_RIGHT);

    private final Server server;
    private final Engine engine;
    private final Icons icons;
    private final Map<Inventory, Window> windows = new ConcurrentHashMap<>();

    /** The presses since each player's last tick, by which the engine has answered them. */
    private final Map<UUID, Press> presses = new ConcurrentHashMap<>();

    private static final class Press {
        /** The answer must not bring back a menu that they have closed since. */
        boolean wasClosed;
    }

    private record Window(UUID viewer, long ticket, String title, Map<Integer, Icons.Button> buttons) {}

    Menus(Server server, Engine engine, Icons icons) {
        this.server = server;
        this.engine = engine;
        this.icons = icons;
    }

    void show(Player player, Menu menu) {
        Press answered = presses.get(player.getUniqueId());
        engine.later(player.getUniqueId(), () -> {
            if (answered != null && answered.wasClosed) {
                reportClosed(player.getUniqueId(), menu.ticket());
            } else {
                draw(player, menu);
            }
        });
    }

    void close(Player player) {
        engine.later(player.getUniqueId(), () -> closeNow(player));
    }

    /** For a player who is leaving, or a plugin that is: there is no next tick to wait for. */
    void release(Player player) {
        closeNow(player);
        presses.remove(player.getUniqueId());
    }

    /** Cancelled early, so that other plugins leave the click alone. */
    @EventHandler(priority = EventPriority.LOWEST)
    void beforeClick(InventoryClickEvent event) {
        freeze(event);
    }

    /** Cancelled again, in case one of them allowed it. */
    @EventHandler(priority = EventPriority.HIGHEST)
    void onClick(InventoryClickEvent event) {
        Window window = freeze(event);
        int slot = event.getRawSlot();
        if (window != null
                && slot >= 0
                && slot < event.getInventory().getSize()
                && PRESSES.contains(event.getClick())) {
            UUID clicker = event.getWhoClicked().getUniqueId();
            if (presses.putIfAbsent(clicker, new Press()) == null) {
                engine.later(clicker, () -> presses.remove(clicker));
            }
            holdingEffects(() -> engine.menuClicked(clicker, window.ticket(), slot));
        }
    }

    @EventHandler(priority = EventPriority.HIGHEST)
    void onDrag(InventoryDragEvent event) {
        freeze(event);
    }

    @EventHandler(priority = EventPriority.MONITOR)
    void onClose(InventoryCloseEvent event) {
        Window window = windows.get(event.getInventory());
        if (window != null && window.viewer().equals(event.getPlayer().getUniqueId())) {
            discard(event.getInventory());
            Press press = presses.get(window.viewer());
            if (press != null) {
                press.wasClosed = true;
            }
            reportClosed(window.viewer(), window.ticket());
        }
    }

    /** The player's own inventory is frozen too: shift-clicks and double clicks there reach into the menu. */
    private @Nullable Window freeze(InventoryInteractEvent event) {
        Window window = windows.get(event.getInventory());
        if (window != null) {
            event.setCancelled(true);
        }
        return window;
    }

    private void closeNow(Player player) {
        Inventory current = player.getOpenInventory().getTopInventory();
        if (discard(current)) {
            player.closeInventory();
        }
    }

    private void draw(Player player, Menu menu) {
        Inventory current = player.getOpenInventory().getTopInventory();
        Window shown = windows.get(current);
        var buttons = icons.lay(menu.icons(), shown == null ? Map.of() : shown.buttons());
        var window = new Window(player.getUniqueId(), menu.ticket(), Texts.legacy(menu.title()), buttons);
        var contents = new ItemStack[menu.rows() * SLOTS_IN_A_ROW];
        buttons.forEach((slot, button) -> contents[slot] = button.stack());
        if (shown != null && shown.title().equals(window.title()) && current.getSize() == contents.length) {
            windows.put(current, window);
            current.setContents(contents);
            return;
        }
        if (shown != null) {
            // Forgotten first, so that its close event is not taken for the player's wish.
            discard(current);
        }
        Inventory chest = server.createInventory(null, contents.length, window.title());
        chest.setContents(contents);
        windows.put(chest, window);
        player.openInventory(chest);
        // Another plugin can refuse the opening.
        if (!chest.equals(player.getOpenInventory().getTopInventory()) && discard(chest)) {
            reportClosed(window.viewer(), window.ticket());
        }
    }

    /** Emptied, since nothing guards it from now on. Returns whether it was a menu. */
    private boolean discard(Inventory inventory) {
        boolean wasMenu = windows.remove(inventory) != null;
        if (wasMenu) {
            inventory.clear();
        }
        return wasMenu;
    }

    private void reportClosed(UUID viewer, long ticket) {
        holdingEffects(() -> engine.menuClosed(viewer, ticket));
    }

    private void holdingEffects(Runnable call) {
        boolean before = engine.holdEffects(true);
        try {
            call.run();
        } finally {
            engine.holdEffects(before);
        }
    }
}
