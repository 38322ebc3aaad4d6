package cumbre.paper;

import org.bukkit.inventory.ItemStack;
import org.jspecify.annotations.Nullable;

/** What one player last broke a block with. Comparing two stacks copies nothing, where reading one copies on Spigot. */
final class Grip {
    private final TaggedItems tags;
    private final Bonds bonds;
    private @Nullable ItemStack last;
    private boolean pickaxe;
    private long @Nullable [] bond;

    Grip(TaggedItems tags, Bonds bonds) {
        this.tags = tags;
        this.bonds = bonds;
    }

    void hold(@Nullable ItemStack stack) {
        if (stack == null || !stack.equals(last)) {
            last = stack == null ? null : stack.clone();
            pickaxe = tags.isPickaxe(stack);
            bond = bonds.of(stack);
        }
    }

    boolean isPickaxe() {
        return pickaxe;
    }

    long @Nullable [] bond() {
        return bond;
    }
}
