package cumbre.bench;

import cumbre.common.Avatar;
import cumbre.common.Flyer;
import cumbre.common.Placed;
import cumbre.common.Quarry;
import cumbre.protocol.Creature;
import cumbre.protocol.Strike;
import java.util.UUID;

/** A zombie that keeps a few blocks from a player, and never dies. */
final class Dummy implements Quarry {
    private static final double DISTANCE = 5;

    private final UUID id = UUID.randomUUID();
    private final Placed player;
    private boolean isStruck;

    Dummy(Placed player) {
        this.player = player;
    }

    boolean isStruck() {
        return isStruck;
    }

    @Override
    public UUID id() {
        return id;
    }

    @Override
    public Creature creature() {
        return new Creature("zombie", false, false, true);
    }

    @Override
    public boolean isThere() {
        return true;
    }

    @Override
    public double width() {
        return 0.6;
    }

    @Override
    public double height() {
        return 1.95;
    }

    @Override
    public boolean suffer(Strike strike, Avatar owner, Flyer pet) {
        isStruck = true;
        return true;
    }

    @Override
    public int world() {
        return Crowd.WORLD;
    }

    @Override
    public double x() {
        return player.x();
    }

    @Override
    public double y() {
        return player.y();
    }

    @Override
    public double z() {
        return player.z() + DISTANCE;
    }
}
