package cumbre.common;

/** The entry points of rust-core/src/bridge. This class's name is part of their symbols, so it is never relocated. */
public final class Native {
    private Native() {}

    /** An empty call, which benchmarks take as their unit. */
    public static native void nothing();

    static native long fingerprint();

    static native long start(byte[] start);

    static native byte[] stop(long engine);

    static native int send(long engine, byte[] event);

    static native byte[] ask(long engine, byte[] query);

    static native byte[] drain(long engine);

    static native int tick(long engine);

    static native int mayBreak(long engine, int seat, int world, int x, int y, int z, int block, int flags);

    static native int broke(long engine, int seat, int world, int x, int y, int z, int block, int flags);

    static native int mayBuild(long engine, int seat, int world, int x, int y, int z);

    static native int stands(long engine, int seat, int world, int x, int y, int z);

    static native int steer(long engine, double[] flights, int pets);

    static native int mayUse(
            long engine, long userHigh, long userLow, long ownerHigh, long ownerLow, int prestige, int way);

    static native double hit(long engine, int attacker, int victim, int kind, double damage);

    static native String placeholder(long engine, int seat, int other, int id);
}
