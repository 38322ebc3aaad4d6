package cumbre.papercheck;

import static org.assertj.core.api.Assertions.assertThat;

import com.destroystokyo.paper.event.player.PlayerArmorChangeEvent;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import org.bukkit.Material;
import org.bukkit.entity.ArmorStand;
import org.bukkit.entity.Pig;
import org.bukkit.event.Event;
import org.bukkit.event.block.BlockDispenseArmorEvent;
import org.bukkit.event.inventory.ClickType;
import org.bukkit.event.inventory.InventoryCreativeEvent;
import org.bukkit.event.inventory.InventoryType;
import org.bukkit.event.inventory.InventoryType.SlotType;
import org.bukkit.event.player.PlayerInteractEntityEvent;
import org.bukkit.event.player.PlayerInteractEvent;
import org.bukkit.inventory.EquipmentSlot;
import org.bukkit.inventory.ItemStack;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The miner's helmet gives +5% of `pickaxe-exp`, and the whole set +4% of `sell`. */
class ArmorsTest extends InGame {
    private static final Map<String, EquipmentSlot> SLOTS = Map.of(
            "helmet", EquipmentSlot.HEAD,
            "chestplate", EquipmentSlot.CHEST,
            "leggings", EquipmentSlot.LEGS,
            "boots", EquipmentSlot.FEET);
    private static final int TICKS_FOR_TWO_SWEEPS = 50;

    private ItemStack helmet;

    @BeforeEach
    void fetchAHelmet() {
        helmet = receive(ana, "armor:miner:helmet");
    }

    private String experience() {
        return value(ana, "multiplier_pickaxe-exp");
    }

    private void wear(ItemStack piece) {
        ana.getInventory().setHelmet(piece);
        server.getScheduler().performTicks(TICKS_FOR_TWO_SWEEPS);
    }

    private Map<String, BooleanSupplier> waysToChangeAHelmet() {
        return Map.of(
                "click", () -> Windows.click(Windows.own(ana), Windows.HELMET, ClickType.LEFT),
                "shift-click", () -> Windows.click(Windows.own(ana), Windows.HELMET, ClickType.SHIFT_LEFT),
                "drop key", () -> Windows.click(Windows.own(ana), Windows.HELMET, ClickType.DROP),
                "number key", () -> Windows.pressKey(Windows.own(ana), Windows.HELMET, 3),
                "drag", () -> Windows.drag(Windows.own(ana), Windows.HELMET, helmet),
                "creative inventory",
                        () -> new InventoryCreativeEvent(Windows.own(ana), SlotType.ARMOR, Windows.HELMET, helmet)
                                .callEvent(),
                "right click", () -> ana.use(helmet).useItemInHand() != Event.Result.DENY,
                "dispenser", () -> new BlockDispenseArmorEvent(ana.beside(Material.DISPENSER), helmet, ana).callEvent(),
                "another plugin, on Paper",
                        () -> new PlayerArmorChangeEvent(
                                        ana, PlayerArmorChangeEvent.SlotType.HEAD, ItemStack.empty(), helmet)
                                .callEvent());
    }

    /** Two changes on two ticks in a row cannot both be the sweep's finding. */
    @Test
    void itCountsFromTheTickAfterItIsPutOnUntilTheTickAfterItIsTakenOff() {
        waysToChangeAHelmet().forEach((name, way) -> {
            assertThat(way.getAsBoolean()).as(name).isTrue();
            ana.getInventory().setHelmet(helmet);
            tick();
            assertThat(experience()).as("on by " + name).isEqualTo("1.05");

            assertThat(way.getAsBoolean()).as(name).isTrue();
            ana.emptyPockets();
            tick();
            assertThat(experience()).as("off by " + name).isEqualTo("1");
        });
    }

    @Test
    void theSweepFindsWhatNoEventTellsOf() {
        wear(helmet);
        assertThat(experience()).isEqualTo("1.05");

        wear(new ItemStack(helmet.getType()));
        assertThat(experience()).isEqualTo("1");
    }

    @Test
    void theHandsAndTheWrongSlotGiveNothing() {
        ana.getInventory().setItemInMainHand(helmet);
        ana.getInventory().setItemInOffHand(helmet);
        ana.getInventory().setBoots(helmet);
        wear(null);

        assertThat(List.of(experience(), value(ana, "armor_miner"))).containsExactly("1", "0");
    }

    @Test
    void theSetCountsOnlyWhileAllOfItIsWorn() {
        var pieces = new HashMap<EquipmentSlot, ItemStack>();
        SLOTS.forEach((piece, slot) -> pieces.put(slot, receive(ana, "armor:miner:" + piece)));
        pieces.forEach(ana.getInventory()::setItem);
        wear(helmet);
        assertThat(List.of(value(ana, "multiplier_sell"), value(ana, "armor_miner")))
                .containsExactly("1.04", "4");

        wear(null);
        assertThat(List.of(value(ana, "multiplier_sell"), value(ana, "armor_miner")))
                .containsExactly("1", "3");
    }

    @Test
    void theDeadWearNothingUntilTheyRespawnInIt() {
        wear(helmet);

        ana.setHealth(0);
        // As with keepInventory, which MockBukkit does not take from the event.
        ana.getInventory().setHelmet(helmet);
        tick();
        assertThat(experience()).isEqualTo("1");

        ana.respawn();
        tick();
        assertThat(experience()).isEqualTo("1.05");
    }

    @Test
    void itCountsAgainAfterARejoinAndARestart() {
        wear(helmet);

        rejoin(ana);
        assertThat(experience()).isEqualTo("1.05");

        restart();
        assertThat(experience()).isEqualTo("1.05");
    }

    @Test
    void aPrestigeEndsASetThatIsBoundToItAndNotOneThatIsBoundToThePlayer() {
        set(ana, "rebirth", 1);
        ItemStack boots = receive(ana, "armor:engineer:boots");
        ana.getInventory().setBoots(boots);
        wear(helmet);
        set(ana, "rank", 10);
        give(ana, "coins", 40_000);

        ana.type("prestige");
        ana.type("prestige confirm");
        tick();

        assertThat(List.of(value(ana, "armor_miner"), value(ana, "armor_engineer")))
                .containsExactly("0", "1");
        assertThat(ana.belongings()).containsExactly(boots);
    }

    @Test
    void anothersPieceNeverCounts() {
        Client bea = join("Bea");
        Windows.click(Windows.own(bea), Windows.HELMET, ClickType.LEFT);
        bea.getInventory().setHelmet(helmet);

        tick();

        assertThat(value(bea, "multiplier_pickaxe-exp")).isEqualTo("1");
        assertThat(bea.belongings()).isEmpty();
    }

    @Test
    void anUnboundPieceHasItsModelAndIsStillNoIngredient() throws IOException {
        configure("armors.yml", "sets.miner.bind", "none");
        configure("armors.yml", "sets.miner.pieces.helmet.model", 7);
        reload();
        ItemStack piece = receive(ana, "armor:miner:helmet");

        assertThat(piece.getItemMeta().getCustomModelData()).isEqualTo(7);
        assertThat(Windows.takeResult(ana, InventoryType.GRINDSTONE, piece, null, piece))
                .isFalse();
        ana.getInventory().setItemInMainHand(piece);
        assertThat(new PlayerInteractEntityEvent(ana, ana.meet(Pig.class)).callEvent())
                .isFalse();
        assertThat(new PlayerInteractEntityEvent(ana, ana.meet(ArmorStand.class)).callEvent())
                .isTrue();
    }

    @Test
    void aPieceThatAClickWouldUseUpIsNotUsed() throws IOException {
        configure("armors.yml", "sets.miner.bind", "none");
        configure("armors.yml", "sets.miner.pieces.helmet.item", "carved_pumpkin");
        reload();
        ana.getInventory().setItemInMainHand(receive(ana, "armor:miner:helmet"));

        PlayerInteractEvent click = ana.rightClick(EquipmentSlot.HAND, ana.beside(Material.COMPOSTER));

        assertThat(List.of(click.useItemInHand(), click.useInteractedBlock())).containsOnly(Event.Result.DENY);
    }
}
