package cumbre.common;

import com.novi.serde.Bytes;
import cumbre.protocol.PlayerId;
import cumbre.protocol.Real;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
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

    static double[] numbers(Bytes packed) {
        var all =
                ByteBuffer.wrap(packed.content()).order(ByteOrder.LITTLE_ENDIAN).asDoubleBuffer();
        var numbers = new double[all.remaining()];
        all.get(numbers);
        return numbers;
    }
}
