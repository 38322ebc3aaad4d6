package cumbre.example;

import cumbre.api.Balances;
import cumbre.api.Cumbre;
import cumbre.api.Enchant;
import cumbre.api.Stat;
import cumbre.api.paper.EnchantCallback;
import java.math.BigDecimal;
import java.util.UUID;
import org.bukkit.block.Block;
import org.bukkit.entity.Player;

/** Pays two gems a level, times the miner's luck. */
record Windfall(Cumbre cumbre, Balances balances, Stat luck) implements EnchantCallback {
    static final Enchant ENCHANT = new Enchant(
            "windfall",
            "Windfall",
            "emerald",
            10,
            new Enchant.Cost("tokens", BigDecimal.valueOf(100), BigDecimal.valueOf(50)),
            new Enchant.Chance(0.01, 0.001));

    private static final int GEMS_PER_LEVEL = 2;

    @Override
    public void fired(Player miner, int level, Block block) {
        UUID id = miner.getUniqueId();
        cumbre.player(id)
                .ifPresent(stats -> balances.deposit(id, "gems", GEMS_PER_LEVEL * level * stats.multiplier(luck)));
    }
}
