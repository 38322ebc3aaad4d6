package cumbre.papercheck;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.stream.IntStream;
import net.kyori.adventure.key.Key;
import net.kyori.adventure.text.Component;
import org.bukkit.Material;
import org.bukkit.NamespacedKey;
import org.bukkit.block.Block;
import org.bukkit.enchantments.Enchantment;
import org.bukkit.entity.AbstractArrow;
import org.bukkit.entity.Zombie;
import org.bukkit.event.block.BlockDispenseEvent;
import org.bukkit.event.block.BlockPlaceEvent;
import org.bukkit.event.inventory.ClickType;
import org.bukkit.event.inventory.InventoryType;
import org.bukkit.inventory.EquipmentSlot;
import org.bukkit.inventory.InventoryView;
import org.bukkit.inventory.ItemStack;
import org.bukkit.persistence.PersistentDataType;
import org.bukkit.util.Vector;
import org.junit.jupiter.api.Test;

class BondsTest extends InGame {
    private static ItemStack sword() {
        var sword = new ItemStack(Material.IRON_SWORD);
        sword.editMeta(meta -> meta.setLore(List.of("An heirloom")));
        return sword;
    }

    @Test
    void gearComesNamedEnchantedAndBound() {
        set(ana, "prestige", 2);

        ItemStack sword = receive(ana, "gear:ranger-sword");

        UUID id = ana.getUniqueId();
        assertThat(Icons.textOf(sword)).isEqualTo("Ranger's Sword\nBound to Ana, prestige 2");
        assertThat(sword.getEnchantmentLevel(Enchantment.SHARPNESS)).isEqualTo(2);
        assertThat(sword.getPersistentDataContainer()
                        .get(new NamespacedKey(cumbre, "bond"), PersistentDataType.LONG_ARRAY))
                .containsExactly(id.getMostSignificantBits(), id.getLeastSignificantBits(), 2);
    }

    @Test
    void gearThatDoesNotAllFitIsNeverDropped() {
        IntStream.range(1, 36).forEach(slot -> ana.getInventory().setItem(slot, new ItemStack(Material.DIRT, 64)));

        console("cumbre give Ana gear:ranger-sword 2");
        awaitStorage();
        assertThat(world.sweepUp()).isEmpty();
        var swords = new ArrayList<>(ana.emptyPockets());
        swords.removeIf(stack -> stack.getType() == Material.DIRT);

        ana.type("bank claim");
        eventually(() -> assertThat(swords.size() + ana.belongings().size()).isEqualTo(2));
    }

    @Test
    void bindingAgainReplacesTheLineAndKeepsTheRestOfTheLore() {
        Client bea = join("Bea");
        bea.addAttachment(neighbour, "cumbre.soulbind.bypass", true);
        bea.type("balance");
        bea.getInventory().setItemInMainHand(bound(sword(), ana));

        assertThat(consoleAwaiting("cumbre bind Bea player")).contains("now bound");

        assertThat(bea.belongings()).singleElement().extracting(Icons::textOf).isEqualTo("\nAn heirloom\nBound to Bea");
    }

    @Test
    void anotherPluginsFontsAndTranslationsAreKept() {
        List<Component> theirs =
                List.of(Component.text("Rune").font(Key.key("alt")), Component.translatable("item.minecraft.bell"));
        var sword = new ItemStack(Material.IRON_SWORD);
        sword.editMeta(meta -> meta.lore(theirs));

        bound(bound(sword, join("Bea")), ana);

        assertThat(sword.getItemMeta().lore()).hasSize(3).startsWith(theirs.toArray(Component[]::new));
        assertThat(Icons.textOf(sword)).endsWith("Bound to Ana, prestige 0");
    }

    @Test
    void nothingIsBoundForAnEmptyHandOrAnAbsentPlayer() {
        ItemStack sword = sword();

        assertThat(consoleAwaiting("cumbre bind Ana")).contains("holding nothing");
        assertThat(soulbind().bindToPlayer(ItemStack.empty(), ana.getUniqueId()))
                .isFalse();
        assertThat(soulbind().bindToPlayer(sword, UUID.randomUUID())).isFalse();
        assertThat(sword).isEqualTo(sword());
    }

    @Test
    void aRefusedBowGivesItsArrowBack() {
        Client bea = join("Bea");
        bea.getInventory().setItemInMainHand(bound(new ItemStack(Material.BOW), ana));

        assertThat(bea.shoot(new ItemStack(Material.ARROW), AbstractArrow.PickupStatus.ALLOWED))
                .isFalse();

        assertThat(bea.belongings()).containsExactly(new ItemStack(Material.ARROW));
    }

    @Test
    void aBoundToolStillTillsThoughTheServerCallsThatAPlacement() {
        Block soil = ana.beside(Material.FARMLAND);
        ItemStack hoe = bound(new ItemStack(Material.IRON_HOE), ana);

        assertThat(new BlockPlaceEvent(soil, soil.getState(), soil, hoe, ana, true, EquipmentSlot.HAND).callEvent())
                .isTrue();
    }

    @Test
    void anothersItemCanBeMovedAboutAndPutAway() {
        Client bea = join("Bea");
        ItemStack helmet = bound(new ItemStack(Material.IRON_HELMET), ana);
        bea.getInventory().setItem(Windows.FIRST_IN_STORAGE, helmet);
        InventoryView chest = Windows.of(bea, InventoryType.CHEST);

        assertThat(Windows.click(chest, chest.getTopInventory().getSize(), ClickType.SHIFT_LEFT))
                .isTrue();
        assertThat(new BlockDispenseEvent(bea.beside(Material.DROPPER), helmet, new Vector()).callEvent())
                .isTrue();
        tick();

        assertThat(bea.belongings()).containsExactly(helmet);
    }

    @Test
    void anItemThatIsRefusedAsItsHolderLeavesIsNotDoubled() {
        Client bea = join("Bea");
        bea.getInventory().setItem(Windows.FIRST_IN_STORAGE, bound(new ItemStack(Material.IRON_HELMET), ana));

        Windows.click(Windows.own(bea), Windows.FIRST_IN_STORAGE, ClickType.SHIFT_LEFT);
        bea.disconnect();
        tick();

        assertThat(world.sweepUp()).isEmpty();
    }

    @Test
    void aStrangerDoesNotRedeemABoundBooster() {
        ItemStack booster = bound(receive(ana, "booster:sell"), ana);
        Client bea = join("Bea");

        bea.use(booster.clone());
        awaitStorage();

        assertThat(world.sweepUp()).containsExactly(booster);
        assertThat(value(bea, "multiplier_sell")).isEqualTo(value(ana, "multiplier_sell"));
    }

    @Test
    void gearIsKeptWhileItsOwnersProfileLoads() {
        ana.getInventory().setItemInMainHand(bound(sword(), ana));
        Zombie zombie = ana.meet(Zombie.class);

        disable();
        enable();
        eventually(() -> assertThat(Blows.strike(ana, zombie, 5).isCancelled()).isFalse());

        assertThat(ana.belongings()).hasSize(1);
    }
}
