package cumbre.papercheck;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.Predicate;
import org.bukkit.Material;
import org.bukkit.NamespacedKey;
import org.bukkit.block.Block;
import org.bukkit.block.BlockState;
import org.bukkit.block.Container;
import org.bukkit.entity.Entity;
import org.bukkit.entity.EntityType;
import org.bukkit.event.block.BlockPlaceEvent;
import org.bukkit.event.block.CrafterCraftEvent;
import org.bukkit.event.inventory.BrewEvent;
import org.bukkit.event.inventory.BrewingStandFuelEvent;
import org.bukkit.event.inventory.ClickType;
import org.bukkit.event.inventory.FurnaceBurnEvent;
import org.bukkit.event.inventory.FurnaceSmeltEvent;
import org.bukkit.event.inventory.InventoryAction;
import org.bukkit.event.inventory.InventoryClickEvent;
import org.bukkit.event.inventory.InventoryType;
import org.bukkit.event.inventory.InventoryType.SlotType;
import org.bukkit.event.inventory.PrepareItemCraftEvent;
import org.bukkit.event.player.PlayerInteractEntityEvent;
import org.bukkit.inventory.EquipmentSlot;
import org.bukkit.inventory.ItemStack;
import org.bukkit.inventory.ShapelessRecipe;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.mockbukkit.mockbukkit.block.BlockMock;
import org.mockbukkit.mockbukkit.inventory.BrewerInventoryMock;
import org.mockbukkit.mockbukkit.inventory.InventoryMock;
import org.mockbukkit.mockbukkit.inventory.WorkbenchInventoryMock;

/** Each test tries a booster, and then a plain item of the same material. */
class IngredientsTest extends InGame {
    private ItemStack booster;
    private ItemStack product;
    private Block block;

    @BeforeEach
    void fetchABooster() {
        booster = receive(ana, "booster:sell");
        product = new ItemStack(Material.GOLD_INGOT);
        block = world.getBlockAt(100, 10, 100);
    }

    @Test
    void itCraftsNothing() {
        assertOnlyThePlainOnePasses(stack -> {
            var grid = new WorkbenchInventoryMock(null);
            grid.setMatrix(new ItemStack[] {null, stack, null, null, null, null, null, null, null});
            grid.setResult(product);
            new PrepareItemCraftEvent(grid, ana.openInventory(grid), false).callEvent();
            return product.equals(grid.getResult());
        });
    }

    @Test
    void aCrafterLeavesItAlone() {
        // The older MockBukkit has no crafter with an inventory, and empties a container in each copy of its state.
        block.setType(Material.DROPPER);
        var contents = (Container) block.getState();
        var crafter = new BlockMock(block.getLocation()) {
            @Override
            public BlockState getState() {
                return contents;
            }
        };
        var recipe = new ShapelessRecipe(NamespacedKey.minecraft("gold_ingot"), product);

        assertOnlyThePlainOnePasses(stack -> {
            contents.getInventory().setItem(0, stack);
            return new CrafterCraftEvent(crafter, recipe, product).callEvent();
        });
    }

    @Test
    void itPaysForNoTrade() {
        assertOnlyThePlainOnePasses(stack -> takesResult(InventoryType.MERCHANT, stack, product));
    }

    @Test
    void itCanBeBoughtInATrade() {
        assertThat(takesResult(InventoryType.MERCHANT, product, booster)).isTrue();
    }

    @Test
    void itIsNeitherSmeltedNorBurnt() {
        assertOnlyThePlainOnePasses(stack -> new FurnaceSmeltEvent(block, stack, product, null).callEvent());
        assertOnlyThePlainOnePasses(stack -> new FurnaceBurnEvent(block, stack, 200).callEvent());
    }

    @Test
    void itNeitherBrewsNorFuelsABrewingStand() {
        assertOnlyThePlainOnePasses(stack -> new BrewingStandFuelEvent(block, stack, 20).callEvent());
        assertOnlyThePlainOnePasses(stack -> {
            var stand = new BrewerInventoryMock(null);
            stand.setIngredient(stack);
            return new BrewEvent(block, stand, List.of(), 20).callEvent();
        });
    }

    @Test
    void itIsNotPlaced() {
        assertOnlyThePlainOnePasses(stack ->
                new BlockPlaceEvent(block, block.getState(), block, stack, ana, true, EquipmentSlot.HAND).callEvent());
    }

    @Test
    void itIsNotHandedToAMob() {
        Entity pig = world.spawnEntity(block.getLocation(), EntityType.PIG);

        assertOnlyThePlainOnePasses(stack -> {
            ana.getInventory().setItemInOffHand(stack);
            return new PlayerInteractEntityEvent(ana, pig, EquipmentSlot.OFF_HAND).callEvent();
        });
    }

    private boolean takesResult(InventoryType kind, ItemStack input, ItemStack result) {
        var window = new InventoryMock(null, kind);
        window.setItem(0, input);
        window.setItem(2, result);
        return new InventoryClickEvent(
                        ana.openInventory(window), SlotType.RESULT, 2, ClickType.LEFT, InventoryAction.PICKUP_ALL)
                .callEvent();
    }

    private void assertOnlyThePlainOnePasses(Predicate<ItemStack> passes) {
        assertThat(passes).rejects(booster).accepts(new ItemStack(booster.getType()));
    }
}
