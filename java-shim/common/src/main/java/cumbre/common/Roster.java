package cumbre.common;

import cumbre.api.Cumbre;
import cumbre.api.PlayerStats;
import cumbre.api.Stat;
import cumbre.protocol.Declaration;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Who is online, and the declared stats and permissions that describe them. */
final class Roster implements Cumbre {
    private static final int UUID_LENGTH = 36;

    private final Map<UUID, PlayerView> views = new ConcurrentHashMap<>();
    private final Map<String, PlayerView> byName = new ConcurrentHashMap<>();
    private final Map<String, DeclaredStat> everKnown = new ConcurrentHashMap<>();
    private volatile Map<String, Stat> stats = Map.of();
    private volatile List<String> permissions = List.of();

    @Override
    public Optional<Stat> stat(String key) {
        return Optional.ofNullable(stats.get(key));
    }

    @Override
    public Optional<PlayerStats> player(UUID player) {
        return Optional.ofNullable(view(player));
    }

    @Nullable
    PlayerView view(UUID player) {
        return views.get(player);
    }

    /** By UUID, or by name in any letter case. */
    @Nullable
    PlayerView find(String account) {
        if (account.length() == UUID_LENGTH) {
            try {
                return view(UUID.fromString(account));
            } catch (IllegalArgumentException notAUuid) {
                return null;
            }
        }
        return byName.get(nameKey(account));
    }

    Collection<PlayerView> views() {
        return views.values();
    }

    List<String> permissions() {
        return permissions;
    }

    void add(PlayerView view) {
        PlayerView replaced = views.put(view.avatar.id(), view);
        if (replaced != null) {
            remove(replaced);
        }
        byName.put(nameKey(view.avatar.name()), view);
    }

    void remove(PlayerView view) {
        views.remove(view.avatar.id(), view);
        byName.remove(nameKey(view.avatar.name()), view);
        view.vacate();
    }

    private static String nameKey(String name) {
        return name.toLowerCase(Locale.ROOT);
    }

    /** One that is not declared yet reads as {@code neutral} until it is. */
    DeclaredStat expect(String key, double neutral) {
        return everKnown.computeIfAbsent(key, unknown -> new DeclaredStat(key, neutral));
    }

    void declare(Declaration declaration) {
        var declared = new HashMap<String, Stat>();
        for (int index = 0; index < declaration.stats.size(); index++) {
            String key = declaration.stats.get(index);
            if (!key.isEmpty()) {
                double neutral = Wire.number(declaration.neutral_stats.get(index));
                DeclaredStat stat = expect(key, neutral);
                stat.place(index, neutral);
                declared.put(key, stat);
            }
        }
        stats = Map.copyOf(declared);
        permissions = declaration.permissions.stream()
                .map(permission -> permission.node)
                .toList();
    }
}
