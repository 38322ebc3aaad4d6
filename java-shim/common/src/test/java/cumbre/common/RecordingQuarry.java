package cumbre.common;

import cumbre.protocol.Creature;
import cumbre.protocol.Strike;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;

/** A zombie that writes down the damage that it is dealt. */
final class RecordingQuarry implements Quarry {
    final List<Double> suffered = new ArrayList<>();
    UUID id = UUID.randomUUID();
    Runnable onStrike = () -> {};
    boolean there = true;
    boolean isProtected;
    int world;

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
        return there;
    }

    @Override
    public double width() {
        return 0.6;
    }

    @Override
    public double height() {
        return 2;
    }

    @Override
    public boolean suffer(Strike strike, Avatar owner, Flyer pet) {
        onStrike.run();
        return !isProtected && suffered.add(Wire.number(strike.damage));
    }

    @Override
    public int world() {
        return world;
    }

    @Override
    public double x() {
        return 10;
    }

    @Override
    public double y() {
        return 20;
    }

    @Override
    public double z() {
        return 30;
    }
}
