package cumbre.paper;

import cumbre.common.Engine;
import cumbre.protocol.Hot;
import org.bukkit.GameMode;
import org.bukkit.block.Block;
import org.bukkit.entity.Player;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.block.BlockBreakEvent;

/** Runs for every block that anyone breaks, so it allocates nothing. */
record Breaks(Engine engine, Worlds worlds, BlockNumbers numbers) implements Listener {
    /** Cancelled breaks too: if a later plugin allowed one again, it would both pay and drop. */
    @EventHandler(priority = EventPriority.HIGH)
    void beforeBreak(BlockBreakEvent event) {
        Player miner = event.getPlayer();
        Block block = event.getBlock();
        int verdict = engine.mayBreak(
                engine.view(miner.getUniqueId()),
                worlds.number(block.getWorld()),
                block.getX(),
                block.getY(),
                block.getZ(),
                numbers.of(block.getType()),
                flags(miner));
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
        Player miner = event.getPlayer();
        Block block = event.getBlock();
        engine.broke(
                engine.view(miner.getUniqueId()),
                worlds.number(block.getWorld()),
                block.getX(),
                block.getY(),
                block.getZ(),
                numbers.of(block.getType()),
                flags(miner) | (event.isCancelled() ? Hot.CANCELLED : 0));
    }

    private static int flags(Player miner) {
        return miner.getGameMode() == GameMode.CREATIVE ? Hot.CREATIVE : 0;
    }
}
