package cumbre.paper;

import cumbre.common.Wire;
import cumbre.protocol.Cuboid;
import cumbre.protocol.Real;
import cumbre.protocol.Spot;
import org.bukkit.Location;
import org.bukkit.World;
import org.bukkit.util.BoundingBox;

/** The engine's places in the server's terms. */
final class Places {
    private static final int CHUNK_BITS = 4;

    private Places() {}

    static int chunk(int block) {
        return block >> CHUNK_BITS;
    }

    static int chunk(Real coordinate) {
        return chunk((int) Math.floor(Wire.number(coordinate)));
    }

    static Location location(World world, Spot at, float yaw, float pitch) {
        return new Location(world, Wire.number(at.x), Wire.number(at.y), Wire.number(at.z), yaw, pitch);
    }

    static BoundingBox box(Cuboid area) {
        return new BoundingBox(area.min.x, area.min.y, area.min.z, area.max.x + 1, area.max.y + 1, area.max.z + 1);
    }
}
