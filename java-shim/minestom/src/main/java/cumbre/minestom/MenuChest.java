package cumbre.minestom;

import cumbre.common.Menu;
import java.util.Arrays;
import net.minestom.server.inventory.Inventory;
import net.minestom.server.inventory.InventoryType;
import net.minestom.server.item.ItemStack;

/** The chest in which one player sees a menu. */
final class MenuChest extends Inventory {
    private long ticket;

    MenuChest(Menu menu) {
        super(typeOf(menu), menu.title());
        draw(menu);
    }

    long ticket() {
        return ticket;
    }

    /** Redrawing in place keeps the player's pointer where it is. */
    boolean fits(Menu menu) {
        return getInventoryType() == typeOf(menu) && getTitle().equals(menu.title());
    }

    void draw(Menu menu) {
        ticket = menu.ticket();
        var items = new ItemStack[getSize()];
        Arrays.fill(items, ItemStack.AIR);
        menu.icons().forEach(icon -> items[icon.slot()] = itemOf(icon));
        copyContents(items);
    }

    private static InventoryType typeOf(Menu menu) {
        return InventoryType.valueOf("CHEST_" + menu.rows() + "_ROW");
    }

    private static ItemStack itemOf(Menu.Icon icon) {
        return ItemStack.builder(GameNames.item(icon.item()))
                .customName(icon.name())
                .lore(icon.lore())
                .glowing(icon.glint())
                .hideExtraTooltip()
                .build();
    }
}
