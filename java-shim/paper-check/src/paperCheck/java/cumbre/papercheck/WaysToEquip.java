package cumbre.papercheck;

import static cumbre.papercheck.Way.Refusal.FALLS;
import static cumbre.papercheck.Way.Refusal.NOT_FOR_MOBS;
import static cumbre.papercheck.Way.Refusal.STAYS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.bukkit.Material.IRON_HELMET;
import static org.bukkit.Material.IRON_HORSE_ARMOR;
import static org.bukkit.Material.IRON_SWORD;
import static org.bukkit.Material.SHIELD;

import java.util.List;
import java.util.function.BiPredicate;
import org.bukkit.Material;
import org.bukkit.entity.Zombie;
import org.bukkit.event.Event;
import org.bukkit.event.block.BlockDispenseArmorEvent;
import org.bukkit.event.inventory.ClickType;
import org.bukkit.event.inventory.InventoryCreativeEvent;
import org.bukkit.event.inventory.InventoryType;
import org.bukkit.event.player.PlayerItemHeldEvent;
import org.bukkit.event.player.PlayerSwapHandItemsEvent;
import org.bukkit.inventory.ItemStack;
import org.mockbukkit.mockbukkit.inventory.HorseInventoryMock;

final class WaysToEquip {
    private static final int OTHER_HOTBAR_SLOT = 3;
    private static final int TICKS_FOR_A_SWEEP = 25;

    private WaysToEquip() {}

    static List<Way> all() {
        return List.of(
                new Way("click into an armor slot", IRON_HELMET, FALLS, inWindow((player, stack) -> {
                    player.setItemOnCursor(stack);
                    return Windows.click(Windows.own(player), Windows.HELMET, ClickType.LEFT);
                })),
                new Way("click into the off hand", SHIELD, FALLS, inWindow((player, stack) -> {
                    player.setItemOnCursor(stack);
                    return Windows.click(Windows.own(player), Windows.OFF_HAND, ClickType.RIGHT);
                })),
                new Way("shift-click", IRON_HELMET, FALLS, inWindow((player, stack) -> {
                    player.getInventory().setItem(Windows.FIRST_IN_STORAGE, stack);
                    return Windows.click(Windows.own(player), Windows.FIRST_IN_STORAGE, ClickType.SHIFT_LEFT);
                })),
                new Way(
                        "drag",
                        IRON_HELMET,
                        FALLS,
                        inWindow((player, stack) -> Windows.drag(Windows.own(player), Windows.HELMET, stack))),
                new Way("number key", IRON_HELMET, FALLS, inWindow((player, stack) -> {
                    player.getInventory().setItem(OTHER_HOTBAR_SLOT, stack);
                    return Windows.pressKey(Windows.own(player), Windows.HELMET, OTHER_HOTBAR_SLOT);
                })),
                new Way("off-hand key over a slot", SHIELD, FALLS, inWindow((player, stack) -> {
                    player.getInventory().setItem(Windows.FIRST_IN_STORAGE, stack);
                    return Windows.click(Windows.own(player), Windows.FIRST_IN_STORAGE, ClickType.SWAP_OFFHAND);
                })),
                new Way(
                        "off-hand key over a chest's slot",
                        SHIELD,
                        STAYS,
                        inWindow((player, stack) -> Windows.click(
                                Windows.of(player, InventoryType.CHEST, stack), 0, ClickType.SWAP_OFFHAND))),
                new Way("click onto a horse", IRON_HORSE_ARMOR, FALLS, inWindow((player, stack) -> {
                    player.setItemOnCursor(stack);
                    return Windows.click(Windows.of(player, new HorseInventoryMock(null)), 1, ClickType.LEFT);
                })),
                new Way("swap of hands", SHIELD, FALLS, inWindow((player, stack) -> {
                    player.getInventory().setItemInMainHand(stack);
                    return new PlayerSwapHandItemsEvent(player, ItemStack.empty(), stack).callEvent();
                })),
                new Way("creative inventory", IRON_HELMET, FALLS, (player, stack) -> {
                    assertThat(new InventoryCreativeEvent(
                                            Windows.own(player), InventoryType.SlotType.ARMOR, Windows.HELMET, stack)
                                    .callEvent())
                            .as("a refusal would end the item")
                            .isTrue();
                    return staysOn(player, stack, 1);
                }),
                new Way(
                        "another plugin",
                        IRON_HELMET,
                        FALLS,
                        (player, stack) -> staysOn(player, stack, 2 * TICKS_FOR_A_SWEEP)),
                new Way(
                        "right click",
                        IRON_HELMET,
                        FALLS,
                        (player, stack) -> player.use(stack).useItemInHand() != Event.Result.DENY),
                new Way("hotbar selection", IRON_SWORD, FALLS, (player, stack) -> {
                    player.getInventory().setItem(OTHER_HOTBAR_SLOT, stack);
                    return new PlayerItemHeldEvent(player, 0, OTHER_HOTBAR_SLOT).callEvent();
                }),
                new Way(
                        "dispenser",
                        IRON_HELMET,
                        STAYS,
                        (player, stack) -> new BlockDispenseArmorEvent(player.beside(Material.DISPENSER), stack, player)
                                .callEvent()),
                new Way(
                        "dispenser onto a mob",
                        IRON_HELMET,
                        NOT_FOR_MOBS,
                        (player, stack) -> new BlockDispenseArmorEvent(
                                        player.beside(Material.DISPENSER), stack, player.meet(Zombie.class))
                                .callEvent()));
    }

    /** What is refused during a click falls on the next tick. */
    private static BiPredicate<Client, ItemStack> inWindow(BiPredicate<Client, ItemStack> click) {
        return (player, stack) -> {
            boolean allowed = click.test(player, stack);
            player.getServer().getScheduler().performOneTick();
            return allowed;
        };
    }

    private static boolean staysOn(Client player, ItemStack helmet, int ticks) {
        player.getInventory().setHelmet(helmet);
        player.getServer().getScheduler().performTicks(ticks);
        return !player.belongings().isEmpty();
    }
}
