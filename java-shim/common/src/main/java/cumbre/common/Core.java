package cumbre.common;

import cumbre.protocol.Answer;
import cumbre.protocol.Effect;
import cumbre.protocol.Event;
import cumbre.protocol.Query;
import java.util.List;

/** One running Rust engine. Each {@code int} result holds the flags of {@link cumbre.protocol.Hot}. */
interface Core {
    int send(Event event);

    Answer ask(Query query);

    List<Effect> drain();

    /** Returns the last effects. Every later call does nothing. */
    List<Effect> stop();

    int tick();

    int mayBreak(int seat, int world, int x, int y, int z, int block, int flags);

    int broke(int seat, int world, int x, int y, int z, int block, int flags);

    int mayBuild(int seat, int world, int x, int y, int z);

    int stands(int seat, int world, int x, int y, int z);

    int steer(double[] flights, int pets);

    int mayUse(long userHigh, long userLow, long ownerHigh, long ownerLow, int prestige, int way);

    double hit(int attacker, int victim, int kind, double damage);

    /** Only a relation has an {@code other} seat. */
    String placeholder(int seat, int other, int id);
}
