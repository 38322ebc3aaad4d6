package cumbre.playground;

import cumbre.minestom.BlockLootEvent;
import java.time.Duration;
import net.minestom.server.coordinate.Point;
import net.minestom.server.coordinate.Vec;
import net.minestom.server.entity.GameMode;
import net.minestom.server.entity.ItemEntity;
import net.minestom.server.entity.Player;
import net.minestom.server.event.Event;
import net.minestom.server.event.EventNode;
import net.minestom.server.event.entity.EntitySpawnEvent;
import net.minestom.server.event.item.ItemDropEvent;
import net.minestom.server.event.item.PickupItemEvent;
import net.minestom.server.instance.Instance;
import net.minestom.server.inventory.TransactionOption;
import net.minestom.server.item.ItemStack;
import net.minestom.server.item.Material;

/** Items on the ground. A broken block drops itself. */
final class Drops {
    private static final Duration SETTLING = Duration.ofMillis(500);
    private static final Duration LEAVING_THE_HAND = Duration.ofSeconds(2);
    private static final Duration LIFETIME = Duration.ofMinutes(5);
    private static final double THROWING_SPEED = 6;

    private Drops() {}

    static void listen(EventNode<Event> events) {
        events.addListener(BlockLootEvent.class, Drops::loot);
        events.addListener(ItemDropEvent.class, event -> toss(event.getPlayer(), event.getItemStack()));
        events.addListener(PickupItemEvent.class, Drops::pickUp);
        events.addListener(EntitySpawnEvent.class, event -> {
            if (event.getEntity() instanceof ItemEntity item) {
                item.scheduleRemove(LIFETIME);
            }
        });
    }

    static ItemEntity drop(ItemStack stack, Instance world, Point at) {
        var item = new ItemEntity(stack);
        item.setPickupDelay(SETTLING);
        var _ = item.setInstance(world, at);
        return item;
    }

    private static void loot(BlockLootEvent event) {
        Material material = event.block().registry().material();
        if (material != null && event.player().getGameMode() != GameMode.CREATIVE) {
            drop(
                    ItemStack.of(material),
                    event.player().getInstance(),
                    event.position().asVec().add(0.5));
        }
    }

    private static void toss(Player player, ItemStack stack) {
        Vec facing = player.getPosition().direction();
        ItemEntity item = drop(stack, player.getInstance(), player.getPosition().add(0, player.getEyeHeight(), 0));
        item.setPickupDelay(LEAVING_THE_HAND);
        item.setVelocity(facing.mul(THROWING_SPEED));
    }

    private static void pickUp(PickupItemEvent event) {
        event.setCancelled(!(event.getLivingEntity() instanceof Player player
                && !player.isDead()
                && player.getInventory().addItemStack(event.getItemStack(), TransactionOption.ALL_OR_NOTHING)));
    }
}
