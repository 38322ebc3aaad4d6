package cumbre.papercheck;

import static org.assertj.core.api.Assertions.assertThat;

import io.papermc.paper.event.block.CompostItemEvent;
import io.papermc.paper.event.entity.EntityCompostItemEvent;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.bukkit.Material;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Pig;
import org.bukkit.entity.Villager;
import org.bukkit.event.inventory.InventoryType;
import org.bukkit.event.player.PlayerInteractEntityEvent;
import org.bukkit.inventory.EquipmentSlot;
import org.bukkit.inventory.ItemStack;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A booster is tried, and then a plain item of the same material. */
class IngredientsTest extends InGame {
    private ItemStack booster;

    @BeforeEach
    void fetchABooster() {
        booster = receive(ana, "booster:sell");
    }

    @Test
    void itIsUsedUpAndReworkedByNothing() {
        for (Way way : Stream.of(WaysToLaunder.usingUp(), WaysToLaunder.reworking())
                .flatMap(List::stream)
                .toList()) {
            assertThat(way.goesAhead().test(ana, booster)).as(way.name()).isFalse();
            assertThat(way.goesAhead().test(ana, new ItemStack(booster.getType())))
                    .as(way.name())
                    .isTrue();
        }
    }

    @Test
    void itCanBeBoughtInATrade() {
        assertThat(Windows.takeResult(ana, InventoryType.MERCHANT, new ItemStack(Material.EMERALD), null, booster))
                .isTrue();
    }

    @Test
    void itIsNotHandedToAMob() {
        Entity pig = ana.meet(Pig.class);

        assertOnlyThePlainOnePasses(stack -> {
            ana.getInventory().setItemInOffHand(stack);
            return new PlayerInteractEntityEvent(ana, pig, EquipmentSlot.OFF_HAND).callEvent();
        });
    }

    @Test
    void whatAHopperFeedsToAComposterFallsOutAgainIfItIsTaggedOrBound() {
        ItemStack heirloom = bound(new ItemStack(Material.CAKE), ana);
        Predicate<ItemStack> composts = stack -> {
            var event = new CompostItemEvent(ana.beside(Material.COMPOSTER), stack, true);
            event.callEvent();
            return event.willRaiseLevel();
        };

        assertThat(composts).rejects(booster, heirloom).accepts(new ItemStack(Material.CAKE));
        assertThat(world.sweepUp()).containsExactlyInAnyOrder(booster, heirloom);
    }

    @Test
    void aVillagerCannotCompostIt() {
        Entity farmer = ana.meet(Villager.class);

        assertOnlyThePlainOnePasses(
                stack -> new EntityCompostItemEvent(farmer, ana.beside(Material.COMPOSTER), stack, true).callEvent());
        assertThat(world.sweepUp()).isEmpty();
    }

    private void assertOnlyThePlainOnePasses(Predicate<ItemStack> passes) {
        assertThat(passes).rejects(booster).accepts(new ItemStack(booster.getType()));
    }
}
