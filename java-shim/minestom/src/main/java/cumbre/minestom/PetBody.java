package cumbre.minestom;

import net.minestom.server.coordinate.Vec;
import net.minestom.server.entity.EntityType;
import net.minestom.server.entity.LivingEntity;

/** An entity that can be steered without a packet to each viewer for it. */
final class PetBody extends LivingEntity {
    /** In degrees. A packet has one byte for an angle. */
    private static final float SMALLEST_TURN = 360f / 256;

    PetBody(EntityType type) {
        super(type);
    }

    /** Clients need not hear of the velocity, and the turn goes in the packet of the move that comes of it. */
    void glide(Vec blocksInASecond, float yaw) {
        velocity = blocksInASecond;
        if (Math.abs(Math.IEEEremainder(yaw - getPosition().yaw(), 360)) >= SMALLEST_TURN) {
            setPositionInternal(getPosition().withView(yaw, 0), yaw);
        }
    }
}
