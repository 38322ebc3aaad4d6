package cumbre.paper;

import cumbre.protocol.Hot;
import org.bukkit.entity.Entity;
import org.bukkit.inventory.ItemStack;
import org.jspecify.annotations.Nullable;

/** The items that are not to be used up as the material that they look like: the engine's own, and bound ones. */
record Keepsakes(TaggedItems items, Verdicts verdicts) {
    /** A null user is a block. */
    boolean includes(@Nullable Entity user, @Nullable ItemStack stack) {
        return items.isTagged(stack) || verdicts.refuses(user, stack, Hot.DISSOLVE);
    }
}
