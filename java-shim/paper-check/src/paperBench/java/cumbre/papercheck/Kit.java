package cumbre.papercheck;

import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Stream;
import org.bukkit.Material;
import org.bukkit.inventory.ItemStack;

/** What each player holds and wears while a row is timed. */
enum Kit {
    /** The game's own pickaxe. */
    PLAIN,
    /** Cumbre's pickaxe. */
    TAGGED,
    /** Cumbre's pickaxe and a set of its armor, all bound to their holder. */
    BOUND;

    void issue(Venue venue) {
        switch (this) {
            case PLAIN -> venue.hand(player -> new ItemStack(Material.DIAMOND_PICKAXE));
            case TAGGED -> venue.hand(venue::pickaxe);
            case BOUND -> {
                venue.dress();
                venue.hand(player -> venue.bound(venue.pickaxe(player), player));
            }
        }
    }

    Row row(String name, String mocked, Function<Venue, Workload> workload) {
        return new Row(name + "-" + name().toLowerCase(Locale.ROOT), mocked, venue -> {
            issue(venue);
            return workload.apply(venue);
        });
    }

    static Stream<Row> rows(String name, String mocked, Function<Venue, Workload> workload) {
        return Stream.of(values()).map(kit -> kit.row(name, mocked, workload));
    }
}
