package cumbre.common;

import java.lang.reflect.Proxy;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import net.kyori.adventure.text.Component;

/** A server on which each player belongs to one thread at a time, and the console to the thread that made it. */
final class RegionThreads extends RecordingHost {
    private static final Set<String> FREE = Set.of("id", "name");

    /** Calls on a player, or on the console, from a thread that did not have them. */
    final Set<String> violations = ConcurrentHashMap.newKeySet();

    private final Thread global = Thread.currentThread();
    private final Lane lane = new Lane(() -> global.equals(Thread.currentThread()));
    private final Map<UUID, Thread> owners = new ConcurrentHashMap<>();
    private final Map<UUID, Runnable> ticks = new ConcurrentHashMap<>();

    /** The same player, with every call checked. */
    Avatar watched(Avatar player) {
        return (Avatar) Proxy.newProxyInstance(
                Avatar.class.getClassLoader(), new Class<?>[] {Avatar.class}, (proxy, method, arguments) -> {
                    if (!FREE.contains(method.getName()) && !owns(player)) {
                        violations.add(method.getName());
                    }
                    return method.invoke(player, arguments);
                });
    }

    void take(Avatar player) {
        owners.put(player.id(), Thread.currentThread());
    }

    void letGo(Avatar player) {
        owners.remove(player.id());
    }

    void tick(Avatar player) {
        ticks.get(player.id()).run();
    }

    @Override
    public Lane lane() {
        return lane;
    }

    @Override
    public Lane laneOf(Avatar player, Runnable tick) {
        ticks.put(player.id(), tick);
        return new Lane(() -> owns(player));
    }

    @Override
    public void tellConsole(Component line) {
        if (!lane.isMine()) {
            violations.add("tellConsole");
        }
    }

    private boolean owns(Avatar player) {
        return Thread.currentThread().equals(owners.get(player.id()));
    }
}
