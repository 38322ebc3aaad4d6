package cumbre.common;

import cumbre.protocol.Answer;
import cumbre.protocol.Hot;
import cumbre.protocol.Query;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import net.kyori.adventure.text.Component;
import org.jspecify.annotations.Nullable;

/** The values of {@code %cumbre_…%}, from any thread. One that has not changed costs two map reads and no garbage. */
public final class Placeholders {
    /** Names can come from chat, so there is no end to them. */
    static final int MOST_SPELLINGS = 4096;

    private static final String OWN_PREFIX = "cumbre_";
    private static final Meaning UNKNOWN = new Meaning(-1, 0, 0, false, false);

    /** An owner's prefix can name itself, directly or through another plugin. */
    private static final ThreadLocal<Set<Meaning>> BEING_FILLED = ThreadLocal.withInitial(HashSet::new);

    private final Core core;
    private final Roster roster;
    private final RenderedPlaceholders shared = new RenderedPlaceholders();

    /** By id, in the order of first use: a config has thousands of placeholders, and a server reads a few. */
    private final Map<Integer, Integer> slots = new HashMap<>();

    /** Replaced rather than cleared, so that a lookup from before a reload cannot land after it. */
    private volatile Map<String, Meaning> meanings = new ConcurrentHashMap<>();

    private volatile Map<String, Meaning> relations = new ConcurrentHashMap<>();

    private record Meaning(int id, int slot, int topics, boolean markup, boolean shared) {}

    Placeholders(Core core, Roster roster) {
        this.core = core;
        this.roster = roster;
    }

    /** {@code name} is like {@code balance_money}. Null if there is no such name; empty if it needs a player who is not there. */
    public @Nullable String value(@Nullable UUID player, String name) {
        Meaning meaning = meaningOf(meanings, "", name);
        if (meaning.id() == UNKNOWN.id()) {
            return null;
        }
        if (meaning.shared()) {
            return read(shared, null, meaning);
        }
        PlayerView view = player == null ? null : roster.view(player);
        return view == null ? "" : read(view.placeholders, view, meaning);
    }

    /** Every name that {@link #value} knows. */
    public List<String> names() {
        return core.ask(new Query.PlaceholderNames()) instanceof Answer.Words found ? found.words : List.of();
    }

    /** The value of {@code %rel_cumbre_<name>%}, or null if there is no such name. */
    public @Nullable String relation(String name, UUID from, UUID to) {
        Meaning meaning = meaningOf(relations, Hot.RELATION_PREFIX, name);
        return meaning.id() == UNKNOWN.id()
                ? null
                : core.placeholder(
                        PlayerView.seatOf(roster.view(from)), PlayerView.seatOf(roster.view(to)), meaning.id());
    }

    /** Renders markup with the values of its reader, who is null for the console. */
    Component fill(String markup, @Nullable Avatar reader) {
        return Texts.render(markup, name -> {
            if (name.regionMatches(true, 0, OWN_PREFIX, 0, OWN_PREFIX.length())) {
                return value(reader == null ? null : reader.id(), name.substring(OWN_PREFIX.length()));
            }
            return reader == null ? null : reader.placeholder(name);
        });
    }

    void forgetNames() {
        meanings = new ConcurrentHashMap<>();
        relations = new ConcurrentHashMap<>();
        forgetShared();
    }

    void forgetShared() {
        shared.forget(RenderedPlaceholders.EVERY_TOPIC);
    }

    private Meaning meaningOf(Map<String, Meaning> known, String prefix, String name) {
        Meaning meaning = known.get(name);
        return meaning != null ? meaning : lookUp(known, prefix, name);
    }

    private Meaning lookUp(Map<String, Meaning> known, String prefix, String name) {
        Meaning meaning = core.ask(new Query.Placeholder(prefix + name)) instanceof Answer.Placeholder found
                ? new Meaning(found.id, slotOf(found.id), found.topics, found.markup, found.shared)
                : UNKNOWN;
        if (known.size() >= MOST_SPELLINGS) {
            known.clear();
        }
        known.put(name, meaning);
        return meaning;
    }

    private synchronized int slotOf(int id) {
        return slots.computeIfAbsent(id, first -> slots.size());
    }

    private String read(RenderedPlaceholders rendered, @Nullable PlayerView view, Meaning meaning) {
        String kept = rendered.get(meaning.slot());
        return kept != null ? kept : fetch(rendered, view, meaning);
    }

    private String fetch(RenderedPlaceholders rendered, @Nullable PlayerView view, Meaning meaning) {
        String text;
        synchronized (rendered) {
            rendered.expect(meaning.slot(), meaning.topics());
            text = core.placeholder(PlayerView.seatOf(view), Hot.NOBODY, meaning.id());
            if (!meaning.markup() || !Texts.hasPlaceholder(text)) {
                String value = meaning.markup() ? Texts.legacy(fill(text, null)) : text;
                if ((meaning.topics() & Hot.CLOCK) == 0) {
                    rendered.keep(meaning.slot(), value);
                }
                return value;
            }
        }
        return fillNested(text, view == null ? null : view.avatar, meaning);
    }

    /** Never kept, since nothing says when the inner values change, and never under a lock: it runs other plugins. */
    private String fillNested(String markup, @Nullable Avatar reader, Meaning meaning) {
        Set<Meaning> beingFilled = BEING_FILLED.get();
        if (!beingFilled.add(meaning)) {
            return "";
        }
        try {
            return Texts.legacy(fill(markup, reader));
        } finally {
            beingFilled.remove(meaning);
        }
    }
}
