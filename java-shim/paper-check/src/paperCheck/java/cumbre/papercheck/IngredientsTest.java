package cumbre.papercheck;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.bukkit.Material;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Pig;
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

    private void assertOnlyThePlainOnePasses(Predicate<ItemStack> passes) {
        assertThat(passes).rejects(booster).accepts(new ItemStack(booster.getType()));
    }
}
