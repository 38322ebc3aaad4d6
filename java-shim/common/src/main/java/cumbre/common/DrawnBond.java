package cumbre.common;

import java.util.UUID;
import net.kyori.adventure.text.Component;

/** Whose an item is, with the last line of its lore rendered. */
public record DrawnBond(UUID owner, int prestige, Component lore) {
    static final int STORED_LENGTH = 3;

    /** What the item keeps in {@code cumbre:bond}, and {@link Engine#mayUse} takes. */
    public long[] stored() {
        return new long[] {owner.getMostSignificantBits(), owner.getLeastSignificantBits(), prestige};
    }
}
