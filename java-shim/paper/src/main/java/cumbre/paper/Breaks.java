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

/** Runs for every block that anyone breaks, so it allocates nothing. */
final class Breaks implements Listener {
    private final Engine engine;
    private final Worlds worlds;
    private final BlockNumbers numbers;
    private final Gear gear;

    /** What the first handler found, for the second. Another plugin's break in between takes its place. */
    private @Nullable BlockBreakEvent current;

    private @Nullable PlayerView miner;
    private int flags;
    private boolean toolRefused;

    Breaks(Engine engine, Worlds worlds, BlockNumbers numbers, Gear gear) {
        this.engine = engine;
        this.worlds = worlds;
        this.numbers = numbers;
        this.gear = gear;
    }

    /** Cancelled breaks too: if a later plugin allowed one again, it would both pay and drop. */
    @EventHandler(priority = EventPriority.HIGH)
    void beforeBreak(BlockBreakEvent event) {
        lookAt(event);
        if (toolRefused) {
            event.setCancelled(true);
        }
        Block block = event.getBlock();
        int verdict = engine.mayBreak(
                miner,
                worlds.number(block.getWorld()),
                block.getX(),
                block.getY(),
                block.getZ(),
                numbers.of(block.getType()),
                flags);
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
        if (!event.equals(current)) {
            lookAt(event);
        }
        PlayerView breaker = miner;
        current = null;
        miner = null;
        // The engine would take this cancellation for another plugin's, and warn staff of it.
        if (toolRefused && event.isCancelled()) {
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
                flags | (event.isCancelled() ? Hot.CANCELLED : 0));
    }

    private void lookAt(BlockBreakEvent event) {
        Player player = event.getPlayer();
        current = event;
        miner = engine.view(player.getUniqueId());
        flags = player.getGameMode() == GameMode.CREATIVE ? Hot.CREATIVE : 0;
        toolRefused = false;
        if (miner != null && miner.avatar() instanceof PaperAvatar avatar) {
            Grip grip = avatar.grip();
            grip.hold(Slots.inHand(player, EquipmentSlot.HAND));
            flags |= grip.isPickaxe() ? Hot.WITH_PICKAXE : 0;
            toolRefused = grip.isBound() && gear.refusesHand(player, EquipmentSlot.HAND);
        }
    }
}
