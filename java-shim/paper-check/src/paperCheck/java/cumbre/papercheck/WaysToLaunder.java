package cumbre.papercheck;

import static cumbre.papercheck.Way.Refusal.DISSOLVES;
import static cumbre.papercheck.Way.Refusal.STAYS;
import static org.bukkit.Material.IRON_SWORD;
import static org.bukkit.event.inventory.InventoryType.ANVIL;
import static org.bukkit.event.inventory.InventoryType.BEACON;
import static org.bukkit.event.inventory.InventoryType.GRINDSTONE;
import static org.bukkit.event.inventory.InventoryType.SMITHING;
import static org.bukkit.inventory.EquipmentSlot.HAND;

import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.BiPredicate;
import org.bukkit.Material;
import org.bukkit.NamespacedKey;
import org.bukkit.block.Block;
import org.bukkit.block.BlockFace;
import org.bukkit.block.BlockState;
import org.bukkit.block.Container;
import org.bukkit.enchantments.Enchantment;
import org.bukkit.entity.ArmorStand;
import org.bukkit.entity.Cow;
import org.bukkit.event.Event;
import org.bukkit.event.block.BlockDispenseEvent;
import org.bukkit.event.block.BlockPlaceEvent;
import org.bukkit.event.block.CrafterCraftEvent;
import org.bukkit.event.enchantment.EnchantItemEvent;
import org.bukkit.event.entity.EntityPlaceEvent;
import org.bukkit.event.hanging.HangingPlaceEvent;
import org.bukkit.event.inventory.BrewEvent;
import org.bukkit.event.inventory.BrewingStandFuelEvent;
import org.bukkit.event.inventory.ClickType;
import org.bukkit.event.inventory.FurnaceBurnEvent;
import org.bukkit.event.inventory.FurnaceSmeltEvent;
import org.bukkit.event.inventory.InventoryType;
import org.bukkit.event.inventory.PrepareItemCraftEvent;
import org.bukkit.event.player.PlayerInteractEntityEvent;
import org.bukkit.inventory.InventoryView;
import org.bukkit.inventory.ItemStack;
import org.bukkit.inventory.ShapelessRecipe;
import org.bukkit.util.Vector;
import org.mockbukkit.mockbukkit.block.BlockMock;
import org.mockbukkit.mockbukkit.entity.ItemFrameMock;
import org.mockbukkit.mockbukkit.inventory.BrewerInventoryMock;
import org.mockbukkit.mockbukkit.inventory.WorkbenchInventoryMock;

final class WaysToLaunder {
    private WaysToLaunder() {}

    /** The bond comes through these. */
    static List<Way> reworking() {
        return List.of(
                new Way(
                        "anvil's base",
                        IRON_SWORD,
                        STAYS,
                        (player, stack) -> Windows.takeResult(player, ANVIL, stack, plain(), stack)),
                new Way(
                        "anvil's base, gathered",
                        IRON_SWORD,
                        STAYS,
                        (player, stack) -> Windows.click(
                                Windows.of(player, ANVIL, stack, null, stack),
                                Windows.FIRST_IN_STORAGE,
                                ClickType.DOUBLE_CLICK)),
                new Way(
                        "grindstone's base",
                        IRON_SWORD,
                        STAYS,
                        (player, stack) -> Windows.takeResult(player, GRINDSTONE, stack, plain(), stack)),
                new Way(
                        "alone in a grindstone's second slot",
                        IRON_SWORD,
                        STAYS,
                        (player, stack) -> Windows.takeResult(player, GRINDSTONE, null, stack, stack)),
                new Way(
                        "smithing table's base",
                        IRON_SWORD,
                        STAYS,
                        (player, stack) -> Windows.takeResult(player, SMITHING, plain(), stack, plain(), stack)),
                new Way("enchanting table", IRON_SWORD, STAYS, (player, stack) -> enchant(player, stack, plain())));
    }

    /** A tagged item is kept from these too. */
    static List<Way> usingUp() {
        return List.of(
                way(
                        "anvil's sacrifice",
                        IRON_SWORD,
                        (player, stack) -> Windows.takeResult(player, ANVIL, plain(), stack, plain())),
                way(
                        "sacrifice to its twin",
                        IRON_SWORD,
                        (player, stack) -> Windows.takeResult(player, ANVIL, stack, stack, stack)),
                way(
                        "anvil that drops the bond",
                        IRON_SWORD,
                        (player, stack) -> Windows.takeResult(player, ANVIL, stack, null, plain())),
                way("anvil that drops the lore", IRON_SWORD, (player, stack) -> {
                    ItemStack result = stack.clone();
                    result.editMeta(meta -> meta.setLore(List.of("Reforged")));
                    return Windows.takeResult(player, ANVIL, stack, null, result);
                }),
                way(
                        "grindstone's second item",
                        IRON_SWORD,
                        (player, stack) -> Windows.takeResult(player, GRINDSTONE, plain(), stack, plain())),
                way(
                        "smithing table's addition",
                        Material.NETHERITE_INGOT,
                        (player, stack) -> Windows.takeResult(player, SMITHING, plain(), plain(), stack, plain())),
                way(
                        "enchanting table's lapis",
                        Material.LAPIS_LAZULI,
                        (player, stack) -> enchant(player, plain(), stack)),
                way(
                        "stonecutter",
                        Material.STONE,
                        (player, stack) -> Windows.takeResult(player, InventoryType.STONECUTTER, stack, plain())),
                way(
                        "trade",
                        Material.EMERALD,
                        (player, stack) -> Windows.takeResult(player, InventoryType.MERCHANT, stack, null, plain())),
                way("repair in the crafting grid", IRON_SWORD, WaysToLaunder::craft),
                way("crafter", IRON_SWORD, WaysToLaunder::runCrafter),
                way(
                        "furnace",
                        IRON_SWORD,
                        (player, stack) ->
                                new FurnaceSmeltEvent(player.beside(Material.STONE), stack, plain(), null).callEvent()),
                way(
                        "fuel",
                        Material.BOW,
                        (player, stack) -> new FurnaceBurnEvent(player.beside(Material.STONE), stack, 200).callEvent()),
                way("brewing", Material.SUGAR, (player, stack) -> {
                    var stand = new BrewerInventoryMock(null);
                    stand.setIngredient(stack);
                    return new BrewEvent(player.beside(Material.STONE), stand, List.of(), 20).callEvent();
                }),
                way(
                        "brewing stand's fuel",
                        Material.BLAZE_POWDER,
                        (player, stack) ->
                                new BrewingStandFuelEvent(player.beside(Material.STONE), stack, 20).callEvent()),
                way(
                        "dispenser",
                        Material.FIRE_CHARGE,
                        (player, stack) -> new BlockDispenseEvent(
                                        player.beside(Material.DISPENSER), stack, new Vector())
                                .callEvent()),
                way("beacon, by click", Material.DIAMOND, (player, stack) -> {
                    player.setItemOnCursor(stack);
                    return Windows.click(Windows.of(player, BEACON), 0, ClickType.LEFT);
                }),
                way("beacon, by shift-click", Material.DIAMOND, (player, stack) -> {
                    player.getInventory().setItem(Windows.FIRST_IN_STORAGE, stack);
                    return Windows.click(Windows.of(player, BEACON), 1, ClickType.SHIFT_LEFT);
                }),
                way("beacon, by number key", Material.DIAMOND, (player, stack) -> {
                    player.getInventory().setItem(1, stack);
                    return Windows.pressKey(Windows.of(player, BEACON), 0, 1);
                }),
                way(
                        "beacon, by drag",
                        Material.DIAMOND,
                        (player, stack) -> Windows.drag(Windows.of(player, BEACON), 0, stack)),
                way("placing a block", Material.DIAMOND_BLOCK, (player, stack) -> {
                    Block block = player.beside(Material.AIR);
                    return new BlockPlaceEvent(block, block.getState(), block, stack, player, true, HAND).callEvent();
                }),
                way("placing an entity", Material.ARMOR_STAND, (player, stack) -> {
                    player.getInventory().setItemInMainHand(stack);
                    return new EntityPlaceEvent(
                                    player.meet(ArmorStand.class),
                                    player,
                                    player.beside(Material.STONE),
                                    BlockFace.UP,
                                    HAND)
                            .callEvent();
                }),
                way("hanging it", Material.ITEM_FRAME, (player, stack) -> {
                    var frame = new ItemFrameMock(player.getServer(), UUID.randomUUID());
                    return new HangingPlaceEvent(
                                    frame, player, player.beside(Material.STONE), BlockFace.UP, HAND, stack)
                            .callEvent();
                }));
    }

    /** Whoever may not hold the item has dropped it before it comes to these. */
    static List<Way> inHand() {
        return List.of(
                way(
                        "filling it",
                        Material.BUCKET,
                        (player, stack) -> player.use(stack).useItemInHand() != Event.Result.DENY),
                way("milking a cow", Material.BUCKET, (player, stack) -> {
                    player.getInventory().setItemInMainHand(stack);
                    return new PlayerInteractEntityEvent(player, player.meet(Cow.class), HAND).callEvent();
                }),
                way("potting it", Material.POPPY, (player, stack) -> {
                    player.getInventory().setItemInMainHand(stack);
                    return player.rightClick(HAND, player.beside(Material.FLOWER_POT))
                                    .useInteractedBlock()
                            != Event.Result.DENY;
                }));
    }

    private static Way way(String name, Material material, BiPredicate<Client, ItemStack> goesAhead) {
        return new Way(name, material, DISSOLVES, goesAhead);
    }

    private static ItemStack plain() {
        return new ItemStack(IRON_SWORD);
    }

    private static boolean enchant(Client player, ItemStack base, ItemStack lapis) {
        InventoryView table = Windows.of(player, InventoryType.ENCHANTING, base, lapis);
        return new EnchantItemEvent(
                        player, table, player.beside(Material.STONE), base, 1, Map.of(), Enchantment.SHARPNESS, 1, 0)
                .callEvent();
    }

    private static boolean craft(Client player, ItemStack stack) {
        var grid = new WorkbenchInventoryMock(null);
        grid.setMatrix(new ItemStack[] {plain(), stack, null, null, null, null, null, null, null});
        grid.setResult(plain());
        new PrepareItemCraftEvent(grid, Windows.of(player, grid), true).callEvent();
        return plain().equals(grid.getResult());
    }

    /** The older MockBukkit has no crafter with an inventory, and empties a container in each copy of its state. */
    private static boolean runCrafter(Client player, ItemStack stack) {
        Block block = player.beside(Material.DROPPER);
        var contents = (Container) block.getState();
        var crafter = new BlockMock(block.getLocation()) {
            @Override
            public BlockState getState(boolean snapshot) {
                return contents;
            }
        };
        contents.getInventory().setItem(0, stack);
        var recipe = new ShapelessRecipe(NamespacedKey.minecraft("sword"), plain());
        return new CrafterCraftEvent(crafter, recipe, plain()).callEvent();
    }
}
