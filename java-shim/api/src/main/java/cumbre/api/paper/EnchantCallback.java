package cumbre.api.paper;

import org.bukkit.block.Block;
import org.bukkit.entity.Player;

/** What an addon's enchant does. Addons implement this one. */
@FunctionalInterface
public interface EnchantCallback {
    /**
     * Runs on the miner's thread, within a tick of the break. What it throws is logged, and stops nothing.
     *
     * @param miner who broke the block
     * @param level of the enchant on their pickaxe
     * @param block where it was, which may be air by now
     */
    void fired(Player miner, int level, Block block);
}
