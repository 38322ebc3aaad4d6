package cumbre.paper;

import org.bukkit.inventory.ItemStack;
import org.jspecify.annotations.Nullable;

/** What one player last broke a block with. Comparing two stacks copies nothing, where reading one copies on Spigot. */
final class Grip {
    private final TaggedItems tags;
    private final Bonds bonds;
    private @Nullable ItemStack last;
    private boolean pickaxe;
    private boolean bound;

    Grip(TaggedItems tags, Bonds bonds) {
        this.tags = tags;
        this.bonds = bonds;
    }

    void hold(@Nullable ItemStack stack) {
        if (stack == null || !stack.equals(last)) {
            last = stack == null ? null : stack.clone();
            pickaxe = tags.isPickaxe(stack);
            bound = bonds.of(stack) != null;
        }
    }

    boolean isPickaxe() {
        return pickaxe;
    }

    boolean isBound() {
        return bound;
    }
}
