package cumbre.paper;

import cumbre.common.Engine;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Player;
import org.bukkit.inventory.ItemStack;
import org.jspecify.annotations.Nullable;

/** Puts each use of a bound item to the engine. An unbound one is allowed without asking, and without allocating. */
record Verdicts(Engine engine, Bonds bonds) {
    private static final int ALLOWED = 0;

    /** {@code way} is like {@link Hot#WIELD}. A null user is a block. */
    int on(@Nullable Entity user, @Nullable ItemStack stack, int way) {
        long[] bond = bonds.of(stack);
        return bond == null ? ALLOWED : onBond(user, bond, way);
    }

    int onBond(@Nullable Entity user, long[] bond, int way) {
        // An effect could change the inventory that the caller is looking at.
        boolean before = engine.holdEffects(true);
        try {
            return engine.mayUse(user instanceof Player player ? player.getUniqueId() : null, bond, way);
        } finally {
            engine.holdEffects(before);
        }
    }

    boolean refuses(@Nullable Entity user, @Nullable ItemStack stack, int way) {
        return Engine.denied(on(user, stack, way));
    }
}
