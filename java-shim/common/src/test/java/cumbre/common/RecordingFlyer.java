package cumbre.common;

import cumbre.protocol.Flourish;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;

/** A pet's entity that keeps what it was last told. */
final class RecordingFlyer implements Flyer {
    final String mob;
    final List<String> happenings = new ArrayList<>();
    final double[] course = new double[4];
    boolean there = true;
    boolean mayTeleport = true;

    private final UUID id = UUID.randomUUID();
    private final int world;

    RecordingFlyer(String mob, int world) {
        this.mob = mob;
        this.world = world;
    }

    @Override
    public UUID id() {
        return id;
    }

    @Override
    public boolean isThere() {
        return there;
    }

    @Override
    public void fly(double east, double up, double south, float yaw) {
        course[0] = east;
        course[1] = up;
        course[2] = south;
        course[3] = yaw;
    }

    @Override
    public boolean rejoin() {
        return mayTeleport && happenings.add("rejoin");
    }

    @Override
    public void flourish(Flourish flourish) {
        happenings.add("flourish " + flourish.particle);
    }

    @Override
    public void remove() {
        there = false;
    }

    @Override
    public int world() {
        return world;
    }

    @Override
    public double x() {
        return 1;
    }

    @Override
    public double y() {
        return 2;
    }

    @Override
    public double z() {
        return 3;
    }
}
