package cumbre.common;

import com.novi.bcs.BcsDeserializer;
import com.novi.serde.DeserializationError;
import com.novi.serde.SerializationError;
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
            return new NativeCore(Native.start(coded(start::bcsSerialize)));
        } catch (RuntimeException refusal) {
            throw new CannotStartException(String.valueOf(refusal.getMessage()), refusal);
        }
    }

    @Override
    public int send(Event event) {
        return Native.send(handle, coded(event::bcsSerialize));
    }

    @Override
    public Answer ask(Query query) {
        return coded(() -> Answer.bcsDeserialize(Native.ask(handle, query.bcsSerialize())));
    }

    @Override
    public List<Effect> drain() {
        return coded(() -> effects(Native.drain(handle)));
    }

    @Override
    public List<Effect> stop() {
        return coded(() -> effects(Native.stop(handle)));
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
    public String placeholder(int seat, int id) {
        return Native.placeholder(handle, seat, id);
    }

    private static List<Effect> effects(byte[] sequence) throws DeserializationError {
        var input = new BcsDeserializer(sequence);
        var effects = new ArrayList<Effect>();
        for (long left = input.deserialize_len(); left > 0; left--) {
            effects.add(Effect.deserialize(input));
        }
        return effects;
    }

    private static <T> T coded(Coding<T> coding) {
        try {
            return coding.run();
        } catch (SerializationError | DeserializationError impossible) {
            throw new IllegalStateException("The library and the jar disagree about a message", impossible);
        }
    }

    private interface Coding<T> {
        T run() throws SerializationError, DeserializationError;
    }
}
