package cumbre.common;

import cumbre.protocol.Effect;
import cumbre.protocol.Hot;
import cumbre.protocol.Look;
import java.util.UUID;
import net.kyori.adventure.text.Component;
import org.jspecify.annotations.Nullable;

/** A pet that the engine wants in the world, with what it has there at the moment. */
final class Pet {
    private static final double NO_QUARRY = -1;

    final long ticket;
    final UUID owner;
    final Component name;
    final Host host;
    private final Look look;
    private final Look peacefulLook;

    /** What is steered in the tick of an owner who has a lane of their own. */
    final Pet[] alone = {this};

    volatile @Nullable Flyer flyer;

    /** What {@link #flyer} was spawned as. */
    @Nullable
    Look shown;

    @Nullable
    Quarry quarry;

    long nextTry;
    long nextLook;

    /** The ticks of its owner's own lane, which keeps no step with the server's. */
    long ticksAlone;

    private @Nullable PlayerView ownersView;
    private @Nullable UUID spared;
    private long sparedUntil;

    Pet(Effect.Pet wanted, Component name, Host host) {
        this.ticket = wanted.puppet;
        this.owner = Wire.uuid(wanted.pet.owner);
        this.name = name;
        this.host = host;
        this.look = wanted.pet.look;
        this.peacefulLook = wanted.pet.peaceful_look;
    }

    /** Null if they are offline. It is asked at every steering, so the view is kept until they leave. */
    @Nullable
    PlayerView ownerIn(Roster roster) {
        PlayerView view = ownersView;
        if (view == null || view.hasLeft()) {
            view = roster.view(owner);
            ownersView = view;
        }
        return view;
    }

    /** Whether the creature is its quarry, or has lately been found to be none. */
    boolean hasJudged(UUID creature, long now) {
        return (quarry != null && quarry.id().equals(creature)) || (now < sparedUntil && creature.equals(spared));
    }

    void spare(UUID creature, long until) {
        spared = creature;
        sparedUntil = until;
    }

    Look lookIn(int world) {
        return host.stage().isPeaceful(world) ? peacefulLook : look;
    }

    /** Fills the host's part of the row that starts at {@code row}. */
    void describe(PlayerView view, Flyer body, double[] flights, int row) {
        Avatar avatar = view.avatar;
        flights[row + Hot.FLIGHT_SEAT] = view.seat();
        put(avatar, 0, flights, row + Hot.FLIGHT_OWNER);
        flights[row + Hot.FLIGHT_OWNER_LOOK] = avatar.yaw();
        flights[row + Hot.FLIGHT_OWNER_LOOK + 1] = avatar.pitch();
        put(body, 0, flights, row + Hot.FLIGHT_PET);
        Quarry chased = quarry;
        if (chased != null && chased.isThere() && chased.world() == body.world()) {
            flights[row + Hot.FLIGHT_QUARRY_RADIUS] = chased.width() / 2;
            put(chased, chased.height() / 2, flights, row + Hot.FLIGHT_QUARRY);
        } else {
            flights[row + Hot.FLIGHT_QUARRY_RADIUS] = NO_QUARRY;
            quarry = null;
        }
    }

    /** Does what the engine's part of the row says. False if its entity could not. */
    boolean obey(Flyer body, double[] flights, int row) {
        int orders = (int) flights[row + Hot.FLIGHT_ORDERS];
        if ((orders & Hot.GIVE_UP) != 0) {
            quarry = null;
        }
        if ((orders & Hot.REJOIN) != 0) {
            return body.rejoin();
        }
        int velocity = row + Hot.FLIGHT_VELOCITY;
        float yaw = (float) flights[row + Hot.FLIGHT_YAW];
        body.fly(flights[velocity], flights[velocity + 1], flights[velocity + 2], yaw);
        return true;
    }

    private static void put(Placed placed, double above, double[] flights, int at) {
        flights[at] = placed.x();
        flights[at + 1] = placed.y() + above;
        flights[at + 2] = placed.z();
    }
}
