package cumbre.papercheck;

import static org.assertj.core.api.Assertions.assertThat;

import org.bukkit.Location;
import org.bukkit.Material;
import org.bukkit.enchantments.Enchantment;
import org.bukkit.entity.Villager;
import org.bukkit.entity.Zombie;
import org.bukkit.event.Event;
import org.bukkit.event.inventory.InventoryType;
import org.bukkit.event.player.PlayerInteractEvent;
import org.bukkit.inventory.EquipmentSlot;
import org.bukkit.inventory.ItemStack;
import org.bukkit.potion.PotionEffect;
import org.bukkit.potion.PotionEffectType;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class PickaxeTest extends WithPickaxe {
    private boolean menuIsOpen() {
        tick();
        return ana.getOpenInventory().getType() == InventoryType.CHEST;
    }

    @Test
    void itIsUnbreakableAndGivenOnlyToOneWhoLacksIt() {
        assertThat(pickaxe().getItemMeta().isUnbreakable()).isTrue();
        assertThat(Icons.textOf(pickaxe())).startsWith("Ana's Pickaxe");

        ana.type("pickaxe");
        awaitStorage();

        assertThat(ana.belongings()).hasSize(1);
    }

    @Test
    void aNewcomerGetsOneOnEnteringAMine() {
        Client bea = join("Bea");
        server.getScheduler().performTicks(50);
        assertThat(bea.belongings()).isEmpty();

        bea.teleport(new Location(world, 16.5, 11, 0.5));

        eventually(
                () -> assertThat(bea.belongings()).map(ItemStack::getType).containsExactly(Material.DIAMOND_PICKAXE));
    }

    @Test
    void itGainsExperienceInAMineAndBreaksNothingOutside() {
        assertThat(ana.dig(quarry().getFirst()).isCancelled()).isFalse();
        assertThat(ana.dig(ana.beside(Material.STONE)).isCancelled()).isTrue();

        assertThat(value(ana, "pickaxe_exp")).isEqualTo("1");
    }

    @ParameterizedTest
    @EnumSource(names = {"STONE", "REDSTONE_ORE"})
    void aRightClickOpensItsMenu(Material block) {
        ana.rightClick(EquipmentSlot.HAND, ana.beside(block));

        assertThat(menuIsOpen()).isTrue();
    }

    @ParameterizedTest
    @EnumSource(names = {"CHEST", "OAK_DOOR"})
    void aRightClickOnWhatOpensIsLeftToThat(Material block) {
        PlayerInteractEvent click = ana.rightClick(EquipmentSlot.HAND, ana.beside(block));

        assertThat(click.useInteractedBlock()).isNotEqualTo(Event.Result.DENY);
        assertThat(menuIsOpen()).isFalse();
    }

    @Test
    void itAttacksAndTradesAndIsNoIngredient() {
        assertThat(Blows.strike(ana, ana.meet(Zombie.class), 5).isCancelled()).isFalse();
        assertThat(ana.talkTo(ana.meet(Villager.class))).isTrue();

        ItemStack pickaxe = pickaxe().clone();
        assertThat(WaysToLaunder.usingUp()).noneMatch(way -> way.goesAhead().test(ana, pickaxe));
    }

    @Test
    void everyCopyShowsANewEnchantAndKeepsItsBond() {
        ana.getInventory().setItem(20, bound(pickaxe().clone(), ana));
        give(ana, "tokens", 1000);

        ana.type("enchants buy efficiency 3");

        eventually(() -> assertThat(ana.belongings())
                .hasSize(2)
                .allMatch(copy -> copy.getEnchantmentLevel(Enchantment.EFFICIENCY) == 3));
        assertThat(Icons.textOf(pickaxe())).contains("Efficiency").doesNotContain("Bound");
        assertThat(Icons.textOf(ana.getInventory().getItem(20))).endsWith("Bound to Ana, prestige 0");
    }

    @Test
    void hasteComesWithMiningAndRunsOutByItself() {
        set(ana, "enchant:haste", 2);
        assertThat(ana.getActivePotionEffects()).isEmpty();

        ana.dig(quarry().getFirst());

        PotionEffect haste = ana.getPotionEffect(PotionEffectType.HASTE);
        assertThat(haste.getAmplifier()).isOne();
        assertThat(haste.getDuration()).isBetween(20, 60 * 20);
    }
}
