package cumbre.bench;

import cumbre.common.Flyer;
import cumbre.common.Placed;
import cumbre.protocol.Flourish;
import java.util.UUID;

/** A pet that is only a place, and moves at once by its velocity. */
final class Glider implements Flyer {
    private final UUID id = UUID.randomUUID();
    private final Placed owner;
    private double x;
    private double y;
    private double z;

    Glider(Placed owner) {
        this.owner = owner;
        rejoin();
    }

    @Override
    public UUID id() {
        return id;
    }

    @Override
    public boolean isThere() {
        return true;
    }

    @Override
    public void fly(double east, double up, double south, float yaw) {
        x += east;
        y += up;
        z += south;
    }

    @Override
    public boolean rejoin() {
        x = owner.x();
        y = owner.y();
        z = owner.z();
        return true;
    }

    @Override
    public void flourish(Flourish flourish) {}

    @Override
    public void remove() {}

    @Override
    public int world() {
        return Crowd.WORLD;
    }

    @Override
    public double x() {
        return x;
    }

    @Override
    public double y() {
        return y;
    }

    @Override
    public double z() {
        return z;
    }
}
