package cumbre.minestom;

import net.minestom.server.entity.damage.Damage;
import net.minestom.server.tag.Tag;

/** Tells a blow between allies from a dodged one. Both are cancelled, but only a dodge may start invulnerability. */
public final class SparedBlows {
    private static final Tag<Boolean> SPARED = Tag.Boolean("cumbre:spared");

    private SparedBlows() {}

    public static boolean includes(Damage damage) {
        return damage.hasTag(SPARED);
    }

    static void add(Damage damage) {
        damage.setTag(SPARED, true);
    }
}
