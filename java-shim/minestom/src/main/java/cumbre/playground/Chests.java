package cumbre.playground;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import net.kyori.adventure.text.Component;
import net.minestom.server.coordinate.BlockVec;
import net.minestom.server.entity.Player;
import net.minestom.server.event.Event;
import net.minestom.server.event.EventNode;
import net.minestom.server.event.player.PlayerBlockBreakEvent;
import net.minestom.server.event.player.PlayerBlockInteractEvent;
import net.minestom.server.instance.Instance;
import net.minestom.server.instance.block.Block;
import net.minestom.server.inventory.Inventory;
import net.minestom.server.inventory.InventoryType;

/** A chest keeps what is put in it until the server stops, and spills it when broken. One stands by the spawn. */
final class Chests {
    private static final BlockVec BY_THE_SPAWN = new BlockVec(4, Meadow.SURFACE, -6);

    private final Map<BlockVec, Inventory> contents = new HashMap<>();
    private final Instance world;

    Chests(Instance world) {
        this.world = world;
        world.setBlock(BY_THE_SPAWN, Block.CHEST.withProperty("facing", "west"));
    }

    void listen(EventNode<Event> events) {
        events.addListener(PlayerBlockInteractEvent.class, this::open);
        events.addListener(PlayerBlockBreakEvent.class, event -> spill(event.getBlockPosition()));
    }

    private void open(PlayerBlockInteractEvent click) {
        if (click.getBlock().compare(Block.CHEST) && !click.getPlayer().isSneaking()) {
            click.setBlockingItemUse(true);
            click.getPlayer().openInventory(contents.computeIfAbsent(click.getBlockPosition(), _ -> emptyChest()));
        }
    }

    private void spill(BlockVec at) {
        Inventory chest = contents.remove(at);
        if (chest != null) {
            List.copyOf(chest.getViewers()).forEach(Player::closeInventory);
            Arrays.stream(chest.getItemStacks())
                    .filter(stack -> !stack.isAir())
                    .forEach(stack -> Drops.drop(stack, world, at.asVec().add(0.5)));
        }
    }

    private static Inventory emptyChest() {
        return new Inventory(InventoryType.CHEST_3_ROW, Component.translatable("container.chest"));
    }
}
