package cumbre.common;

import cumbre.protocol.PlayerId;
import cumbre.protocol.Real;
import java.util.UUID;

/** Converts the values that cross the boundary in another form than Java's own. */
public final class Wire {
    private Wire() {}

    public static PlayerId id(UUID player) {
        return new PlayerId(player.getMostSignificantBits(), player.getLeastSignificantBits());
    }

    public static UUID uuid(PlayerId player) {
        return new UUID(player.high, player.low);
    }

    public static Real real(double number) {
        return new Real(Double.doubleToLongBits(number));
    }

    public static double number(Real real) {
        return Double.longBitsToDouble(real.value);
    }
}
