package cumbre.bench;

import org.openjdk.jmh.infra.Blackhole;

/** Breaks that come after the rest of a server's tick has pushed Cumbre out of the processor's caches. */
final class ColdBreaking implements Workload {
    private static final int MORE_THAN_ANY_CACHE = 256 << 20;
    private static final int CACHE_LINE = 64;

    private final Breaking breaking;
    private final byte[] restOfTheServer = new byte[MORE_THAN_ANY_CACHE];

    ColdBreaking(Crowd crowd) {
        breaking = Breaking.undrawn(crowd);
    }

    @Override
    public void prepare() {
        breaking.prepare();
        for (int line = 0; line < restOfTheServer.length; line += CACHE_LINE) {
            restOfTheServer[line]++;
        }
    }

    @Override
    public void run(int turn, Blackhole sink) {
        breaking.run(turn, sink);
    }

    @Override
    public void verify() {
        breaking.verify();
    }
}
