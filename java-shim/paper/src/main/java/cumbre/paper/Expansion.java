package cumbre.paper;

import cumbre.common.Placeholders;
import java.util.List;
import me.clip.placeholderapi.PlaceholderAPI;
import me.clip.placeholderapi.expansion.PlaceholderExpansion;
import me.clip.placeholderapi.expansion.Relational;
import org.bukkit.OfflinePlayer;
import org.bukkit.entity.Player;
import org.bukkit.plugin.Plugin;
import org.jspecify.annotations.Nullable;

/** {@code %cumbre_…%} and {@code %rel_cumbre_…%}. PlaceholderAPI calls on any thread. */
final class Expansion extends PlaceholderExpansion implements Relational {
    private final Plugin plugin;
    private final Placeholders placeholders;

    Expansion(Plugin plugin, Placeholders placeholders) {
        this.plugin = plugin;
        this.placeholders = placeholders;
    }

    static @Nullable String foreignValue(Player reader, String name) {
        String written = "%" + name + "%";
        String value = PlaceholderAPI.setPlaceholders(reader, written);
        return value.equals(written) ? null : value;
    }

    @Override
    public String getIdentifier() {
        return "cumbre";
    }

    @Override
    public String getAuthor() {
        return plugin.getName();
    }

    @Override
    public String getVersion() {
        return plugin.getDescription().getVersion();
    }

    /** For the completion of {@code /papi parse}. */
    @Override
    public List<String> getPlaceholders() {
        return placeholders.names().stream()
                .map(name -> "%cumbre_" + name + "%")
                .toList();
    }

    /** Otherwise {@code /papi reload} drops it. */
    @Override
    public boolean persist() {
        return true;
    }

    @Override
    public @Nullable String onRequest(@Nullable OfflinePlayer player, String name) {
        return placeholders.value(player == null ? null : player.getUniqueId(), name);
    }

    @Override
    public @Nullable String onPlaceholderRequest(@Nullable Player from, @Nullable Player to, String name) {
        return from == null || to == null ? "" : placeholders.relation(name, from.getUniqueId(), to.getUniqueId());
    }
}
