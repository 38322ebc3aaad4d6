package cumbre.minestom;

import cumbre.common.Engine;
import cumbre.common.Menu;
import net.minestom.server.entity.Player;
import net.minestom.server.event.inventory.InventoryCloseEvent;
import net.minestom.server.event.inventory.InventoryOpenEvent;
import net.minestom.server.event.inventory.InventoryPreClickEvent;
import net.minestom.server.inventory.click.Click;
import org.jspecify.annotations.Nullable;

/** Opens the engine's menus and reports clicks on them. While one is open, no click moves any item. */
record Menus(Engine engine) {
    void listen(Listeners events) {
        events.addListener(InventoryPreClickEvent.class, this::click);
        events.addListener(InventoryCloseEvent.class, event -> closed(event.getPlayer(), event.getInventory()));
        // Minestom fires no close event for an inventory that another replaces.
        events.addListener(
                InventoryOpenEvent.class,
                event -> closed(event.getPlayer(), event.getPlayer().getOpenInventory()));
    }

    void show(Player player, Menu menu) {
        if (player.getOpenInventory() instanceof MenuChest open && open.fits(menu)) {
            open.draw(menu);
        } else {
            player.openInventory(new MenuChest(menu));
        }
    }

    void close(Player player) {
        if (player.getOpenInventory() instanceof MenuChest) {
            player.closeInventory();
        }
    }

    private void click(InventoryPreClickEvent event) {
        if (event.getPlayer().getOpenInventory() instanceof MenuChest chest) {
            event.setCancelled(true);
            if (event.getInventory().equals(chest) && isPress(event.getClick())) {
                engine.menuClicked(event.getPlayer().getUuid(), chest.ticket(), event.getSlot());
            }
        }
    }

    private static boolean isPress(Click click) {
        return switch (click) {
            case Click.Left _, Click.Right _, Click.LeftShift _, Click.RightShift _ -> true;
            default -> false;
        };
    }

    private void closed(Player player, @Nullable Object inventory) {
        if (inventory instanceof MenuChest chest) {
            // On the next tick, or an effect that this lets through could open a menu in the middle of the closing.
            long ticket = chest.ticket();
            engine.later(player.getUuid(), () -> reportClosed(player, ticket));
        }
    }

    private void reportClosed(Player player, long ticket) {
        if (!(player.getOpenInventory() instanceof MenuChest open && open.ticket() == ticket)) {
            engine.menuClosed(player.getUuid(), ticket);
        }
    }
}
