package cumbre.bench;

import org.openjdk.jmh.infra.Blackhole;

/** A tick in which everyone breaks a block, with all that it shows and saves. Saves go by the clock, so ticks do too. */
final class BusyTick implements Workload {
    private final Crowd crowd;
    private final Breaking breaking;
    private long due = System.nanoTime();

    BusyTick(Crowd crowd) {
        this.crowd = crowd;
        this.breaking = Breaking.drawn(crowd);
    }

    @Override
    public int turns() {
        return 1;
    }

    @Override
    public void prepare() {
        breaking.aim();
        Pace.waitUntil(due);
        due = System.nanoTime() + Pace.TICK_NANOS;
    }

    @Override
    public void run(int turn, Blackhole sink) {
        for (int miner = 0; miner < Crowd.SIZE; miner++) {
            breaking.run(miner, sink);
        }
        crowd.host.tick();
        crowd.engine.sweep();
    }

    @Override
    public void verify() {
        breaking.verify();
    }
}
