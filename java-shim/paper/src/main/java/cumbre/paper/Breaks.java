package cumbre.paper;

import cumbre.common.Engine;
import cumbre.common.PlayerView;
import cumbre.protocol.Hot;
import org.bukkit.GameMode;
import org.bukkit.block.Block;
import org.bukkit.entity.Player;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.block.BlockBreakEvent;
import org.bukkit.inventory.EquipmentSlot;
import org.jspecify.annotations.Nullable;

/** Runs for every block that anyone breaks, so it makes no object and copies no item's meta. */
final class Breaks implements Listener {
    private final Engine engine;
    private final Worlds worlds;
    private final BlockNumbers numbers;
    private final Gear gear;

    @SuppressWarnings("ThreadLocalUsage") // A static one would keep the plugin's classes after it is disabled.
    private final ThreadLocal<Look> looks = ThreadLocal.withInitial(Look::new);

    /** What the first handler found, for the second. Another plugin's break in between takes its place. */
    private static final class Look {
        @Nullable
        BlockBreakEvent event;

        @Nullable
        PlayerView miner;

        int flags;
        boolean toolRefused;
    }

    Breaks(Engine engine, Worlds worlds, BlockNumbers numbers, Gear gear) {
        this.engine = engine;
        this.worlds = worlds;
        this.numbers = numbers;
        this.gear = gear;
    }

    /** Cancelled breaks too: if a later plugin allowed one again, it would both pay and drop. */
    @EventHandler(priority = EventPriority.HIGH)
    void beforeBreak(BlockBreakEvent event) {
        Look look = looks.get();
        lookAt(event, look);
        if (look.toolRefused) {
            event.setCancelled(true);
        }
        Block block = event.getBlock();
        int verdict = engine.mayBreak(
                look.miner,
                worlds.number(block.getWorld()),
                block.getX(),
                block.getY(),
                block.getZ(),
                numbers.of(block.getType()),
                look.flags);
        if (Engine.denied(verdict)) {
            event.setCancelled(true);
        }
        if (Engine.dropsNothing(verdict)) {
            event.setDropItems(false);
            event.setExpToDrop(0);
        }
    }

    @EventHandler(priority = EventPriority.MONITOR)
    void afterBreak(BlockBreakEvent event) {
        Look look = looks.get();
        if (!event.equals(look.event)) {
            lookAt(event, look);
        }
        PlayerView breaker = look.miner;
        look.event = null;
        look.miner = null;
        // The engine would take this cancellation for another plugin's, and warn staff of it.
        if (look.toolRefused && event.isCancelled()) {
            return;
        }
        Block block = event.getBlock();
        engine.broke(
                breaker,
                worlds.number(block.getWorld()),
                block.getX(),
                block.getY(),
                block.getZ(),
                numbers.of(block.getType()),
                look.flags | (event.isCancelled() ? Hot.CANCELLED : 0));
    }

    private void lookAt(BlockBreakEvent event, Look look) {
        Player player = event.getPlayer();
        look.event = event;
        look.miner = engine.view(player.getUniqueId());
        look.flags = player.getGameMode() == GameMode.CREATIVE ? Hot.CREATIVE : 0;
        look.toolRefused = false;
        if (look.miner != null && look.miner.avatar() instanceof PaperAvatar avatar) {
            Grip grip = avatar.grip();
            grip.hold(Slots.inHand(player, EquipmentSlot.HAND));
            look.flags |= grip.isPickaxe() ? Hot.WITH_PICKAXE : 0;
            long[] bond = grip.bond();
            look.toolRefused = bond != null && gear.refusesHeld(player, bond);
        }
    }
}
