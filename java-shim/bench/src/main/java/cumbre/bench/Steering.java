package cumbre.bench;

import java.util.Arrays;
import java.util.List;
import org.openjdk.jmh.infra.Blackhole;

/** One steering of 500 dragons whose owners walk, a fifth of them fighting. Strikes go by the clock, so ticks do too. */
final class Steering implements Workload {
    private static final int DRAGONS = 500;
    private static final int FIGHTERS = DRAGONS / 5;
    private static final double STRIDE = 0.2;

    private final Crowd crowd;
    private final List<Bot> owners;
    private final List<Bot> others;
    private final List<Dummy> quarries;
    private long due = System.nanoTime();

    Steering(Crowd crowd) {
        this.crowd = crowd;
        owners = Arrays.asList(crowd.bots).subList(0, DRAGONS);
        others = Arrays.asList(crowd.bots).subList(DRAGONS, Crowd.SIZE);
        quarries = owners.stream().limit(FIGHTERS).map(Dummy::new).toList();
        others.forEach(bot -> crowd.engine.command(bot.id(), "pet dismiss"));
        owners.forEach(Bot::enterWorld);
        crowd.tap.steer(crowd.host.lane());
        Checks.require(
                owners.stream().allMatch(bot -> crowd.engine.pets().of(bot.id()) != null), "a dragon is not out");
        for (int fighter = 0; fighter < FIGHTERS; fighter++) {
            crowd.engine.petCombat().provoked(owners.get(fighter).id(), quarries.get(fighter));
        }
    }

    @Override
    public int turns() {
        return 1;
    }

    @Override
    public void prepare() {
        Pace.waitUntil(due);
        due = System.nanoTime() + Pace.TICK_NANOS;
        owners.forEach(bot -> bot.walk(STRIDE));
        crowd.host.tick();
    }

    @Override
    public void run(int turn, Blackhole sink) {
        crowd.tap.steer(crowd.host.lane());
    }

    @Override
    public void verify() {
        Checks.require(quarries.stream().allMatch(Dummy::isStruck), "a dragon never struck");
    }

    @Override
    public void restore() {
        others.forEach(bot -> crowd.engine.command(bot.id(), "pet call"));
    }
}
