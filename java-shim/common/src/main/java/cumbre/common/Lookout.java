package cumbre.common;

import cumbre.protocol.Event;
import cumbre.protocol.Spot;
import java.util.List;
import java.util.Optional;

/** Tells the engine what no event tells of a player: their permissions, outside balance, gear and place. */
final class Lookout {
    /** Reading a balance can cost another plugin a query. */
    static final int TICKS_BETWEEN_BALANCE_READS = 20;

    static final int TICKS_IN_A_SECOND = 20;

    /** A tick's share of the visits is mostly a wait for cold code, so several ticks' are made in one. */
    static final int TICKS_IN_A_BATCH = 6;

    private static final int SIGHT_IN_BLOCKS = 64;

    private final Core core;
    private final Roster roster;
    private final Drain drain;
    private final OutsideBalances balances;
    private final List<Sweep> sweeps;
    private int ticksOwed;

    Lookout(Core core, Roster roster, Drain drain, OutsideBalances balances, Armor armor) {
        this.core = core;
        this.roster = roster;
        this.drain = drain;
        this.balances = balances;
        this.sweeps = List.of(
                new Sweep(roster, TICKS_IN_A_BATCH, 5 * TICKS_IN_A_SECOND, this::refresh),
                new Sweep(roster, TICKS_BETWEEN_BALANCE_READS, balances::reportIfChanged),
                new Sweep(roster, TICKS_IN_A_SECOND, armor::sweep),
                new Sweep(roster, TICKS_IN_A_SECOND, TICKS_IN_A_SECOND, this::reportPlace));
    }

    void tick() {
        if (++ticksOwed == TICKS_IN_A_BATCH) {
            ticksOwed = 0;
            for (int tick = 0; tick < TICKS_IN_A_BATCH; tick++) {
                sweeps.forEach(Sweep::tick);
            }
        }
    }

    void refresh(PlayerView view) {
        Avatar avatar = view.avatar;
        if (!view.circumstances.stillHold(avatar, roster.permissions())
                && view.circumstances.update(
                        avatar,
                        roster.permissions(),
                        now -> core.send(new Event.PlayerChanged(Wire.id(avatar.id()), now)))) {
            drain.run();
        }
    }

    void refreshWithBalance(PlayerView view) {
        refresh(view);
        balances.reportIfChanged(view);
    }

    /** Where they are exactly, and what they look at. */
    void locate(Avatar avatar) {
        var at = new Spot(avatar.world(), Wire.real(avatar.x()), Wire.real(avatar.y()), Wire.real(avatar.z()));
        var lookingAt = Optional.ofNullable(avatar.lookingAt(SIGHT_IN_BLOCKS));
        drain.settle(null, core.send(new Event.Located(Wire.id(avatar.id()), at, Wire.real(avatar.yaw()), lookingAt)));
    }

    private void reportPlace(PlayerView view) {
        Avatar avatar = view.avatar;
        int x = (int) Math.floor(avatar.x());
        int y = (int) Math.floor(avatar.y());
        int z = (int) Math.floor(avatar.z());
        drain.settle(view, core.stands(view.seat(), avatar.world(), x, y, z));
    }
}
