package cumbre.minestom;

import cumbre.common.Flyer;
import cumbre.protocol.Flourish;
import java.util.UUID;
import net.minestom.server.ServerFlag;
import net.minestom.server.coordinate.Vec;
import net.minestom.server.entity.Player;

record EntityFlyer(PetBody body, Player owner, Worlds worlds) implements Flyer, Embodied {
    /** In blocks for each second. A pet never quite arrives, and each move is a packet. */
    private static final double SLOWEST = 0.05;

    @Override
    public UUID id() {
        return body.getUuid();
    }

    @Override
    public boolean isThere() {
        return !body.isRemoved() && !body.isDead();
    }

    @Override
    public void fly(double east, double up, double south, float yaw) {
        Vec wanted = new Vec(east, up, south).mul(ServerFlag.SERVER_TICKS_PER_SECOND);
        body.glide(wanted.length() < SLOWEST ? Vec.ZERO : wanted, yaw);
    }

    /** Minestom's teleport into a chunk that is not loaded comes late, and on another thread. */
    @Override
    public boolean rejoin() {
        if (!body.getInstance().isChunkLoaded(owner.getPosition())) {
            return false;
        }
        var _ = body.teleport(Cast.perchOf(owner), Vec.ZERO);
        return true;
    }

    @Override
    public void flourish(Flourish flourish) {
        Flourishes.show(flourish, body);
    }

    @Override
    public void remove() {
        body.setTeam(null);
        body.remove();
    }
}
