package cumbre.common;

import com.novi.serde.DeserializationError;
import com.novi.serde.Deserializer;
import cumbre.protocol.Answer;
import cumbre.protocol.Effect;
import cumbre.protocol.Event;
import cumbre.protocol.Query;
import cumbre.protocol.Start;
import java.util.ArrayList;
import java.util.List;

/** The engine behind JNI. Messages cross as BCS, and hot calls as they are. */
record NativeCore(long handle) implements Core {
    static NativeCore start(Start start) throws CannotStartException {
        try {
            return new NativeCore(Native.start(Codec.write(start::serialize)));
        } catch (RuntimeException refusal) {
            throw new CannotStartException(String.valueOf(refusal.getMessage()), refusal);
        }
    }

    @Override
    public int send(Event event) {
        return Native.send(handle, Codec.write(event::serialize));
    }

    @Override
    public Answer ask(Query query) {
        return Codec.read(Native.ask(handle, Codec.write(query::serialize)), Answer::deserialize);
    }

    @Override
    public List<Effect> drain() {
        return Codec.read(Native.drain(handle), NativeCore::effects);
    }

    @Override
    public List<Effect> stop() {
        return Codec.read(Native.stop(handle), NativeCore::effects);
    }

    @Override
    public int tick() {
        return Native.tick(handle);
    }

    @Override
    public int mayBreak(int seat, int world, int x, int y, int z, int block, int flags) {
        return Native.mayBreak(handle, seat, world, x, y, z, block, flags);
    }

    @Override
    public int broke(int seat, int world, int x, int y, int z, int block, int flags) {
        return Native.broke(handle, seat, world, x, y, z, block, flags);
    }

    @Override
    public int mayBuild(int seat, int world, int x, int y, int z) {
        return Native.mayBuild(handle, seat, world, x, y, z);
    }

    @Override
    public int stands(int seat, int world, int x, int y, int z) {
        return Native.stands(handle, seat, world, x, y, z);
    }

    @Override
    public int steer(double[] flights, int pets) {
        return Native.steer(handle, flights, pets);
    }

    @Override
    public int mayUse(long userHigh, long userLow, long ownerHigh, long ownerLow, int prestige, int way) {
        return Native.mayUse(handle, userHigh, userLow, ownerHigh, ownerLow, prestige, way);
    }

    @Override
    public double hit(int attacker, int victim, int kind, double damage) {
        return Native.hit(handle, attacker, victim, kind, damage);
    }

    @Override
    public String placeholder(int seat, int other, int id) {
        return Native.placeholder(handle, seat, other, id);
    }

    private static List<Effect> effects(Deserializer input) throws DeserializationError {
        var effects = new ArrayList<Effect>();
        for (long left = input.deserialize_len(); left > 0; left--) {
            effects.add(Effect.deserialize(input));
        }
        return effects;
    }
}
