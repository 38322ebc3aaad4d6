package cumbre.common;

import cumbre.protocol.Role;
import cumbre.protocol.Spot;
import org.jspecify.annotations.Nullable;

/** A puppet, for as long as it has one figure in the world. */
final class Appearance {
    /** An NPC's or a block's, which only another plugin or a command can have moved. */
    private static final double STILL_REACH = 0.5;

    final Stage.Figure figure;

    private final Spot place;
    private final double reach;
    private final @Nullable Audience audience;

    Appearance(Puppet puppet, Stage.Figure figure, Stage stage) {
        this.figure = figure;
        this.place = puppet.at();
        this.reach = puppet.role() instanceof Role.Boss boss ? Wire.number(boss.reach) : STILL_REACH;
        this.audience = puppet.role() instanceof Role.Boss ? new Audience(stage.bar(puppet.name()), reach) : null;
    }

    void tend(Roster roster) {
        if (!figure.isWithin(reach, place.world, Wire.number(place.x), Wire.number(place.y), Wire.number(place.z))) {
            figure.putBack();
        }
        if (audience != null) {
            audience.follow(figure, roster);
        }
    }

    void end() {
        if (audience != null) {
            audience.dismiss();
        }
    }
}
