package cumbre.common;

import cumbre.protocol.Enchantment;
import java.util.List;
import net.kyori.adventure.text.Component;
import org.jspecify.annotations.Nullable;

/** An item that the engine hands out, with its text rendered. {@code lore} does not have the bond's line. */
public record DrawnItem(
        String material,
        @Nullable Component name,
        List<Component> lore,
        List<Enchantment> enchantments,
        boolean unbreakable,
        @Nullable Integer model,
        @Nullable String tag,
        @Nullable DrawnBond bond) {
    /** If so the host gives it no data at all, so that it stacks with the game's own. */
    public boolean isPlain() {
        return name == null
                && lore.isEmpty()
                && enchantments.isEmpty()
                && !unbreakable
                && model == null
                && tag == null
                && bond == null;
    }
}
