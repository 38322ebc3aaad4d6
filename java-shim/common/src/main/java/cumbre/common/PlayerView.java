package cumbre.common;

import cumbre.api.PlayerStats;
import cumbre.api.Stat;
import cumbre.protocol.Hot;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What Java keeps of an online player, so that reading something unchanged never crosses into Rust. */
public final class PlayerView implements PlayerStats {
    private static final double[] NO_STATS = {};

    final Avatar avatar;
    final Lane lane;
    final RenderedPlaceholders placeholders = new RenderedPlaceholders();
    final ReportedCircumstances circumstances = new ReportedCircumstances();
    final AtomicBoolean armorIsDue = new AtomicBoolean();

    /** What the engine was last told that they wear. */
    volatile List<Optional<String>> worn = Armor.NONE;

    /** What the engine was last told that they have in the outside economy, or NaN. */
    volatile double outsideBalance = Double.NaN;

    volatile boolean outsideUnreadable;

    /** The tick from which a click on a puppet is a new one. */
    long puppetClickEnds;

    private volatile boolean left;
    private volatile int seat = Hot.NOBODY;
    private volatile double[] stats = NO_STATS;

    PlayerView(Avatar avatar, Lane lane) {
        this.avatar = avatar;
        this.lane = lane;
    }

    public Avatar avatar() {
        return avatar;
    }

    /** Their number in hot calls: {@link Hot#NOBODY} until their first view comes, and after they leave. */
    public int seat() {
        return seat;
    }

    @Override
    public double multiplier(Stat stat) {
        return value(stat);
    }

    @Override
    public double value(Stat stat) {
        return ((DeclaredStat) stat).readFrom(stats);
    }

    /** Null stands for a mob or a piston. */
    static int seatOf(@Nullable PlayerView view) {
        return view == null ? Hot.NOBODY : view.seat;
    }

    void replace(int newSeat, double[] newStats) {
        stats = newStats;
        seat = newSeat;
        placeholders.forget(RenderedPlaceholders.EVERY_TOPIC);
    }

    /** Now if this is their thread, and otherwise in their next tick. */
    void runOrSubmit(Consumer<PlayerView> action) {
        lane.runOrSubmit(() -> unlessLeft(action));
    }

    /** In their next tick, when no event is being handled. */
    void submit(Consumer<PlayerView> action) {
        lane.submit(() -> unlessLeft(action));
    }

    void unlessLeft(Consumer<PlayerView> action) {
        if (!left) {
            action.accept(this);
        }
    }

    /** One who is in another region is far away, and may not be looked at. */
    boolean isWithin(double reach, int world, double x, double y, double z) {
        return !left && lane.isMine() && avatar.isWithin(reach, world, x, y, z);
    }

    boolean hasLeft() {
        return left;
    }

    void vacate() {
        left = true;
        replace(Hot.NOBODY, NO_STATS);
    }
}
