package cumbre.papercheck;

import static cumbre.papercheck.Way.Refusal.FALLS;
import static cumbre.papercheck.Way.Refusal.NOT_FOR_MOBS;
import static cumbre.papercheck.Way.Refusal.STAYS;
import static org.bukkit.inventory.EquipmentSlot.CHEST;
import static org.bukkit.inventory.EquipmentSlot.HAND;
import static org.bukkit.inventory.EquipmentSlot.OFF_HAND;

import java.util.List;
import java.util.UUID;
import java.util.function.Predicate;
import org.bukkit.Material;
import org.bukkit.entity.AbstractArrow;
import org.bukkit.entity.ArmorStand;
import org.bukkit.entity.Arrow;
import org.bukkit.entity.Item;
import org.bukkit.entity.Sheep;
import org.bukkit.entity.Zombie;
import org.bukkit.event.Event;
import org.bukkit.event.entity.EntityDamageEvent.DamageCause;
import org.bukkit.event.entity.EntityDamageEvent.DamageModifier;
import org.bukkit.event.entity.EntityPickupItemEvent;
import org.bukkit.event.entity.EntityResurrectEvent;
import org.bukkit.event.entity.EntityToggleGlideEvent;
import org.bukkit.event.player.PlayerArmorStandManipulateEvent;
import org.bukkit.event.player.PlayerInteractAtEntityEvent;
import org.bukkit.event.player.PlayerInteractEntityEvent;
import org.bukkit.event.player.PlayerItemConsumeEvent;
import org.bukkit.event.player.PlayerPickupArrowEvent;
import org.bukkit.inventory.EquipmentSlot;
import org.bukkit.inventory.ItemStack;
import org.bukkit.util.Vector;
import org.mockbukkit.mockbukkit.entity.ItemFrameMock;
import org.mockbukkit.mockbukkit.entity.ItemMock;

final class WaysToUse {
    private WaysToUse() {}

    static List<Way> all() {
        return List.of(
                in(
                        HAND,
                        "attack",
                        Material.IRON_SWORD,
                        player -> !Blows.strike(player, player.meet(Zombie.class), 5)
                                .isCancelled()),
                in(
                        HAND,
                        "break",
                        Material.IRON_PICKAXE,
                        player -> !player.dig(player.beside(Material.STONE)).isCancelled()),
                in(
                        OFF_HAND,
                        "click on a block",
                        Material.FLINT_AND_STEEL,
                        player -> player.rightClick(OFF_HAND, player.beside(Material.STONE))
                                        .useItemInHand()
                                != Event.Result.DENY),
                in(
                        HAND,
                        "click on a mob",
                        Material.SHEARS,
                        player -> new PlayerInteractEntityEvent(player, player.meet(Sheep.class), HAND).callEvent()),
                in(
                        HAND,
                        "dress an armor stand",
                        Material.IRON_HELMET,
                        player -> new PlayerInteractAtEntityEvent(
                                        player, player.meet(ArmorStand.class), new Vector(), HAND)
                                .callEvent()),
                in(
                        OFF_HAND,
                        "eat",
                        Material.GOLDEN_APPLE,
                        player -> new PlayerItemConsumeEvent(
                                        player, player.getInventory().getItemInOffHand(), OFF_HAND)
                                .callEvent()),
                in(
                        OFF_HAND,
                        "totem",
                        Material.TOTEM_OF_UNDYING,
                        player -> new EntityResurrectEvent(player, OFF_HAND).callEvent()),
                in(CHEST, "glide", Material.ELYTRA, player -> new EntityToggleGlideEvent(player, true).callEvent()),
                in(
                        CHEST,
                        "be hit in it",
                        Material.IRON_CHESTPLATE,
                        player -> isProtected(player, DamageModifier.ARMOR)),
                in(
                        CHEST,
                        "be saved by its enchantment",
                        Material.IRON_CHESTPLATE,
                        player -> isProtected(player, DamageModifier.MAGIC)),
                in(OFF_HAND, "block", Material.SHIELD, player -> {
                    player.raiseShield();
                    return isProtected(player, DamageModifier.BLOCKING);
                }),
                in(
                        HAND,
                        "shoot with it",
                        Material.BOW,
                        player ->
                                player.shoot(new ItemStack(Material.ARROW), AbstractArrow.PickupStatus.CREATIVE_ONLY)),
                new Way("shoot it", Material.ARROW, FALLS, (player, stack) -> {
                    boolean flew = player.shoot(stack, AbstractArrow.PickupStatus.ALLOWED);
                    if (flew) {
                        player.getInventory().addItem(stack);
                    }
                    return flew;
                }),
                new Way(
                        "pick it up",
                        Material.IRON_SWORD,
                        STAYS,
                        (player, stack) -> new EntityPickupItemEvent(player, lying(player, stack), 0).callEvent()),
                new Way(
                        "have a mob pick it up",
                        Material.IRON_SWORD,
                        NOT_FOR_MOBS,
                        (player, stack) -> new EntityPickupItemEvent(player.meet(Zombie.class), lying(player, stack), 0)
                                .callEvent()),
                new Way(
                        "pull it out of the ground",
                        Material.TRIDENT,
                        STAYS,
                        (player, stack) -> new PlayerPickupArrowEvent(
                                        player, lying(player, stack), player.meet(Arrow.class))
                                .callEvent()),
                new Way(
                        "take it from an armor stand",
                        Material.IRON_HELMET,
                        STAYS,
                        (player, stack) -> new PlayerArmorStandManipulateEvent(
                                        player,
                                        player.meet(ArmorStand.class),
                                        ItemStack.empty(),
                                        stack,
                                        EquipmentSlot.HEAD,
                                        HAND)
                                .callEvent()),
                new Way("knock it out of a frame", Material.IRON_SWORD, STAYS, (player, stack) -> {
                    var frame = new ItemFrameMock(player.getServer(), UUID.randomUUID());
                    frame.setItem(stack);
                    return !Blows.strike(player, frame, 1).isCancelled();
                }));
    }

    private static Way in(EquipmentSlot slot, String name, Material material, Predicate<Client> use) {
        return new Way(name, material, FALLS, (player, stack) -> {
            player.getInventory().setItem(slot, stack);
            return use.test(player);
        });
    }

    private static boolean isProtected(Client player, DamageModifier protection) {
        return Blows.befall(player, DamageCause.CONTACT, 8, protection).getFinalDamage() < 8;
    }

    private static Item lying(Client player, ItemStack stack) {
        return new ItemMock(player.getServer(), UUID.randomUUID(), stack);
    }
}
