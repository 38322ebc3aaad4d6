package cumbre.common;

import cumbre.protocol.Answer;
import cumbre.protocol.Effect;
import cumbre.protocol.Event;
import cumbre.protocol.Hot;
import cumbre.protocol.Query;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.IntFunction;

/** Stands where the Rust engine would, answers as a test tells it to, and counts what crosses. */
final class ScriptedCore implements Core {
    final List<Event> events = new ArrayList<>();
    final Map<String, Answer> names = new HashMap<>();
    final List<Integer> seats = new ArrayList<>();
    final List<Integer> standing = new ArrayList<>();
    Consumer<Event> onEvent = event -> {};
    IntFunction<String> values = id -> "";
    Consumer<double[]> onSteer = rows -> {};
    Answer reaction = new Answer.Nothing();
    double[] flights = {};
    int steerings;
    int topicsOfABreak;
    int lookups;

    private final List<Effect> waiting = new ArrayList<>();

    synchronized void queue(Effect... effects) {
        waiting.addAll(List.of(effects));
    }

    synchronized <E extends Event> List<E> heard(Class<E> kind) {
        return events.stream().filter(kind::isInstance).map(kind::cast).toList();
    }

    @Override
    public synchronized int send(Event event) {
        events.add(event);
        onEvent.accept(event);
        return tick();
    }

    @Override
    public Answer ask(Query query) {
        lookups++;
        if (query instanceof Query.Provoked || query instanceof Query.Hexed) {
            return reaction;
        }
        var nothing = new Answer.Nothing();
        return query instanceof Query.Placeholder asked ? names.getOrDefault(asked.name, nothing) : nothing;
    }

    @Override
    public synchronized List<Effect> drain() {
        var effects = List.copyOf(waiting);
        waiting.clear();
        return effects;
    }

    @Override
    public List<Effect> stop() {
        return drain();
    }

    @Override
    public synchronized int tick() {
        return waiting.isEmpty() ? 0 : Hot.EFFECTS_WAIT;
    }

    @Override
    public int mayBreak(int seat, int world, int x, int y, int z, int block, int flags) {
        return 0;
    }

    @Override
    public int broke(int seat, int world, int x, int y, int z, int block, int flags) {
        return topicsOfABreak << Hot.TOPICS_SHIFT;
    }

    @Override
    public int mayBuild(int seat, int world, int x, int y, int z) {
        return 0;
    }

    @Override
    public int stands(int seat, int world, int x, int y, int z) {
        standing.add(x);
        return 0;
    }

    @Override
    public int steer(double[] rows, int pets) {
        steerings++;
        flights = rows;
        onSteer.accept(rows);
        return tick();
    }

    @Override
    public int mayUse(long userHigh, long userLow, long ownerHigh, long ownerLow, int prestige, int way) {
        return 0;
    }

    @Override
    public double hit(int attacker, int victim, int kind, double damage) {
        return damage;
    }

    @Override
    public String placeholder(int seat, int other, int id) {
        seats.add(seat);
        return values.apply(id);
    }
}
