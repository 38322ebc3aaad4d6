package cumbre.common;

import cumbre.protocol.Effect;
import cumbre.protocol.Event;
import cumbre.protocol.Foe;
import cumbre.protocol.Mark;
import cumbre.protocol.Role;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import net.kyori.adventure.text.Component;
import org.jspecify.annotations.Nullable;

/** Keeps one figure in the world for each puppet, and knows which mobs are foes. A figure is touched in its place's region. */
public final class Puppets {
    static final int TICKS_BETWEEN_ROUNDS = Lookout.TICKS_IN_A_BATCH;

    /** After a success too: a peaceful world removes a monster as soon as it has spawned. */
    static final int TICKS_BETWEEN_TRIES = 60;

    /** One click is an event for each hand, and they can straddle a tick. A held button repeats every four ticks. */
    private static final int TICKS_OF_ONE_CLICK = 2;

    private final Roster roster;
    private final Placeholders placeholders;
    private final Consumer<Event> send;
    private final Map<Long, Part> parts = new ConcurrentHashMap<>();
    private final Map<UUID, Puppet> byEntity = new ConcurrentHashMap<>();
    private volatile List<Mark> marks = List.of();
    private volatile long now;

    private static final class Part {
        final Puppet puppet;
        final Host host;

        volatile @Nullable Appearance appearance;

        long nextTry;

        Part(Puppet puppet, Host host) {
            this.puppet = puppet;
            this.host = host;
        }

        Region region() {
            return host.regionAt(puppet.at());
        }
    }

    Puppets(Roster roster, Placeholders placeholders, Consumer<Event> send) {
        this.roster = roster;
        this.placeholders = placeholders;
        this.send = send;
    }

    public @Nullable Puppet of(UUID entity) {
        return byEntity.get(entity);
    }

    /** Null, with nothing allocated, for a mob that is neither a boss's puppet nor marked. */
    public @Nullable Foe foe(UUID entity, Collection<String> scoreboardTags) {
        Puppet puppet = of(entity);
        if (puppet != null) {
            return puppet.role() instanceof Role.Boss ? new Foe.Puppet(puppet.ticket()) : null;
        }
        List<Mark> declared = marks;
        for (int index = 0; index < declared.size(); index++) {
            if (scoreboardTags.contains(declared.get(index).tag)) {
                return new Foe.Marked(declared.get(index).boss, entity.toString());
            }
        }
        return null;
    }

    /** A click of either button, as often as the client reports it. */
    public void clicked(UUID player, Puppet puppet) {
        PlayerView view = roster.view(player);
        boolean usable = switch (puppet.role()) {
            case Role.Npc npc -> true;
            case Role.Boss boss -> false;
            case Role.Block block -> Wire.uuid(block.viewer).equals(player);
        };
        if (view != null && claimClick(view) && usable) {
            send.accept(new Event.PuppetUsed(Wire.id(player), puppet.ticket()));
        }
    }

    /** For a host that reports a click once for each hand: the rest of this one is ignored. */
    public void endClick(UUID player) {
        PlayerView view = roster.view(player);
        if (view != null) {
            claimClick(view);
        }
    }

    /** {@code damage} is the health that it lost. */
    public void wounded(Foe foe, UUID by, double damage) {
        send.accept(new Event.Wounded(foe, Wire.id(by), Wire.real(damage)));
    }

    /** A puppet is forgotten here, and its body is left to the server. */
    public void felled(Foe foe, double fullHealth) {
        Part part = foe instanceof Foe.Puppet boss ? parts.remove(boss.puppet) : null;
        if (part != null) {
            part.region().runOrSubmit(() -> forgetFigure(part));
        }
        send.accept(new Event.Felled(foe, Wire.real(fullHealth)));
    }

    /** False if another event of the same click has been acted on. */
    boolean claimClick(PlayerView view) {
        if (isClicking(view)) {
            return false;
        }
        view.puppetClickEnds = now + TICKS_OF_ONE_CLICK;
        return true;
    }

    boolean isClicking(PlayerView view) {
        return now < view.puppetClickEnds;
    }

    void declare(List<Mark> declared) {
        marks = declared;
    }

    void add(Effect.Puppet wanted, Host host) {
        remove(wanted.puppet);
        var puppet = new Puppet(wanted.puppet, wanted.at, (float) Wire.number(wanted.yaw), wanted.role, name(wanted));
        var part = new Part(puppet, host);
        parts.put(puppet.ticket(), part);
        callOn(part);
    }

    void remove(long ticket) {
        Part part = parts.remove(ticket);
        // One that is being spawned at this moment will find that it is not wanted.
        if (part != null && part.appearance != null) {
            part.region().runOrSubmit(() -> removeFigure(part));
        }
    }

    /** A thread that may not touch the game leaves them, and the server does not save them. */
    void removeAll() {
        parts.values().stream().filter(part -> part.region().isMine()).forEach(this::removeFigure);
        parts.clear();
    }

    void tick() {
        long tick = now + 1;
        now = tick;
        if (tick % TICKS_BETWEEN_ROUNDS == 0 && !parts.isEmpty()) {
            parts.values().forEach(this::callOn);
        }
    }

    /** A task for a place where nobody is would have Folia start a region there. */
    private void callOn(Part part) {
        Region region = part.region();
        if (region.isMine()) {
            tend(part);
        } else if (part.appearance != null || part.host.stage().isLoaded(part.puppet.at())) {
            region.submit(() -> tend(part));
        }
    }

    private void tend(Part part) {
        try {
            Appearance appearance = part.appearance;
            if (appearance != null && appearance.figure.isThere()) {
                appearance.tend(roster);
                return;
            }
            removeFigure(part);
            if (now >= part.nextTry
                    && isWanted(part)
                    && !isViewerAway(part.puppet)
                    && part.host.stage().isLoaded(part.puppet.at())) {
                spawn(part);
            }
        } catch (RuntimeException | LinkageError failure) {
            Failures.log(part.host, "Could not keep a puppet in the world", failure);
        }
    }

    private void spawn(Part part) {
        part.nextTry = now + TICKS_BETWEEN_TRIES;
        Stage stage = part.host.stage();
        try {
            Stage.Figure figure = stage.spawn(part.puppet);
            if (figure != null) {
                part.appearance = new Appearance(part.puppet, figure, stage);
                figure.entities().forEach(entity -> byEntity.put(entity, part.puppet));
            }
        } finally {
            if (isWanted(part)) {
                send.accept(new Event.PuppetSpawned(part.puppet.ticket(), part.appearance != null));
            } else {
                removeFigure(part);
            }
        }
    }

    /** Other plugins listen to a spawn, and what they do there can remove this puppet or another. */
    private boolean isWanted(Part part) {
        return part.equals(parts.get(part.puppet.ticket()));
    }

    private boolean isViewerAway(Puppet puppet) {
        PlayerView viewer = puppet.role() instanceof Role.Block block ? roster.view(Wire.uuid(block.viewer)) : null;
        return viewer != null && !viewer.lane.isMine();
    }

    private void removeFigure(Part part) {
        Appearance appearance = part.appearance;
        if (appearance != null) {
            forgetFigure(part);
            appearance.figure.remove();
        }
    }

    private void forgetFigure(Part part) {
        Appearance appearance = part.appearance;
        if (appearance != null) {
            part.appearance = null;
            appearance.figure.entities().forEach(byEntity::remove);
            appearance.end();
        }
    }

    private Component name(Effect.Puppet wanted) {
        return switch (wanted.role) {
            case Role.Npc npc -> placeholders.fill(npc.name, null);
            case Role.Boss boss -> placeholders.fill(boss.name, null);
            case Role.Block block -> Component.empty();
        };
    }
}
