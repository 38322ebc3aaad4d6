package cumbre.common;

import cumbre.api.PlayerStats;
import cumbre.api.Stat;
import cumbre.protocol.Hot;
import cumbre.protocol.Real;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;

/** What Java keeps of an online player, so that reading something unchanged never crosses into Rust. */
public final class PlayerView implements PlayerStats {
    private static final double[] NO_STATS = {};

    final Avatar avatar;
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

    PlayerView(Avatar avatar) {
        this.avatar = avatar;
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

    void replace(int newSeat, List<Real> newStats) {
        stats = newStats.stream().mapToDouble(Wire::number).toArray();
        seat = newSeat;
        placeholders.forget(RenderedPlaceholders.EVERY_TOPIC);
    }

    boolean hasLeft() {
        return left;
    }

    void vacate() {
        left = true;
        replace(Hot.NOBODY, List.of());
    }
}
