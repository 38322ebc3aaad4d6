package cumbre.paper;

import cumbre.common.Engine;
import java.util.stream.Stream;
import org.bukkit.event.Listener;
import org.bukkit.plugin.Plugin;

/** The parts that know items, and their listeners. */
final class Items {
    final TaggedItems tags;
    final Bonds bonds;
    final Gear gear;
    final Belongings belongings;
    final Outfits outfits;
    private final Engine engine;
    private final Fork fork;
    private final Schedule schedule;
    private final Verdicts verdicts;

    Items(Plugin plugin, Engine engine, Fork fork, GameNames names, Schedule schedule) {
        this.engine = engine;
        this.fork = fork;
        this.schedule = schedule;
        tags = new TaggedItems(plugin, fork);
        bonds = new Bonds(plugin, fork);
        verdicts = new Verdicts(engine, bonds);
        gear = new Gear(verdicts);
        belongings = new Belongings(names, tags, bonds, new Stacks(names, tags, bonds));
        outfits = new Outfits(tags, verdicts);
    }

    Stream<Listener> listeners() {
        var keepsakes = new Keepsakes(tags, verdicts);
        var dressing = new Dressing(engine.armor());
        Stream<Listener> everywhere = Stream.of(
                new ItemUses(engine, tags),
                dressing,
                new AbilityKey(engine, tags, verdicts),
                new Equipping(verdicts, gear, engine),
                new Wielding(verdicts, gear, engine.petCombat(), schedule),
                new Pickups(verdicts),
                new Ingredients(keepsakes, fork),
                new Workstations(keepsakes, verdicts),
                new Placing(keepsakes, verdicts),
                fork.composters(stack -> keepsakes.includes(null, stack)));
        return Stream.concat(everywhere, fork.armorChanges(dressing::notice).stream());
    }
}
