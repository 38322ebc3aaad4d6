package cumbre.papercheck;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Iterators;
import cumbre.common.Avatar;
import cumbre.common.DrawnItem;
import cumbre.common.Menu;
import cumbre.common.Wire;
import cumbre.protocol.BlockPos;
import cumbre.protocol.Cuboid;
import cumbre.protocol.Effect;
import cumbre.protocol.Spot;
import cumbre.shaded.kyori.adventure.text.Component;
import cumbre.shaded.novi.serde.Bytes;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Iterator;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.bukkit.Material;
import org.bukkit.block.Block;
import org.bukkit.event.inventory.InventoryType;
import org.bukkit.inventory.ItemStack;

/** Effects, from where the shared code has drawn them to where the server takes them. */
final class ApplierRows {
    private static final String META = "item meta (most of it)";
    private static final String SLOTS = "the inventory";
    private static final String BLOCKS = "blocks";
    private static final int STORAGE = 36;
    private static final int BLAST_SIDE = 3;
    private static final int BLASTS = 25;

    private ApplierRows() {}

    static List<Row> all() {
        return List.of(
                new Row("chat-balance", venue -> chatting(venue, "balance")),
                new Row("chat-stats", venue -> chatting(venue, "stats")),
                new Row("action-bar", venue -> showing(venue, Avatar::actionBar)),
                new Row("title", venue -> showing(venue, (avatar, text) -> avatar.title(text, text))),
                new Row("boss-bar", "the bar", ApplierRows::bossBar),
                new Row("menu-open", META + ", the window", ApplierRows::openingAMenu),
                new Row("menu-redraw", META + ", the window", ApplierRows::redrawingAMenu),
                new Row("give", SLOTS, ApplierRows::giving),
                new Row("rewrite", META, ApplierRows::rewriting),
                new Row("attribute", "attributes", venue -> each(venue, avatar -> avatar.reshape(20, 1.1, true))),
                new Row("fill-block", BLOCKS + ", players' bounds", ApplierRows::filling),
                new Row("blast-of-27", BLOCKS, ApplierRows::blasting));
    }

    private static Workload chatting(Venue venue, String command) {
        try (var samples = new Samples(venue)) {
            List<Component> lines = samples.of("chat", Component.class, command);
            return sending(venue, avatar -> lines.forEach(avatar::chat));
        }
    }

    private static Workload showing(Venue venue, BiConsumer<Avatar, Component> show) {
        Component text = earnings(venue);
        return sending(venue, avatar -> show.accept(avatar, text));
    }

    private static Workload bossBar(Venue venue) {
        Component text = earnings(venue);
        return each(venue, avatar -> avatar.showBossBar(text, 0.5f));
    }

    private static Component earnings(Venue venue) {
        try (var samples = new Samples(venue)) {
            venue.refill();
            return samples.of("actionBar", Component.class, miner -> miner.dig(venue.block(0)))
                    .getLast();
        }
    }

    private static Workload openingAMenu(Venue venue) {
        try (var samples = new Samples(venue)) {
            Menu menu = samples.of("showMenu", Menu.class, "enchants").getLast();
            return drawing(venue, () -> menu).preparedBy(() -> venue.players.forEach(LeanClient::closeInventory));
        }
    }

    /** As it is before and after a purchase, in turns. */
    private static Workload redrawingAMenu(Venue venue) {
        try (var samples = new Samples(venue)) {
            Menu before = samples.of("showMenu", Menu.class, "enchants").getLast();
            samples.of("chat", Component.class, "enchants buy fortune 1");
            Menu after = samples.of("showMenu", Menu.class, "enchants").getLast();
            return drawing(venue, Iterators.cycle(before, after)::next);
        }
    }

    /** A menu waits for the next tick. */
    private static Workload drawing(Venue venue, Supplier<Menu> menus) {
        return new Workload(Venue.PLAYERS, () -> {
                    Menu menu = menus.get();
                    venue.players.forEach(player -> venue.avatar(player).showMenu(menu));
                    venue.pluginTick.run();
                })
                .verifiedBy(() -> assertThat(venue.players)
                        .allMatch(player -> player.getOpenInventory().getType() == InventoryType.CHEST));
    }

    private static Workload giving(Venue venue) {
        return each(venue, avatar -> avatar.give("stone", 3))
                .preparedBy(() ->
                        venue.players.forEach(player -> player.getInventory().clear()));
    }

    /** The pickaxe before and after a purchase, in turns, in a full inventory. */
    private static Workload rewriting(Venue venue) {
        try (var samples = new Samples(venue)) {
            DrawnItem before = samples.of("rewrite", DrawnItem.class, "pickaxe").getLast();
            DrawnItem after = samples.of("rewrite", DrawnItem.class, "enchants buy fortune 1")
                    .getLast();
            for (LeanClient player : venue.players) {
                IntStream.range(1, STORAGE)
                        .forEach(slot -> player.getInventory().setItem(slot, new ItemStack(Material.STONE)));
            }
            Kit.TAGGED.issue(venue);
            Iterator<DrawnItem> looks = Iterators.cycle(before, after);
            return new Workload(Venue.PLAYERS, () -> {
                DrawnItem look = looks.next();
                venue.players.forEach(player -> venue.avatar(player).rewrite(look));
            });
        }
    }

    /** For each block of a cube beside the mine, which turns to stone and to dirt in turns. */
    private static Workload filling(Venue venue) {
        Cuboid area = cube(2 * Venue.SIDE, Venue.SIDE);
        var cells = new Bytes(new byte[Venue.VOLUME]);
        var refuge = new Spot(0, Wire.real(0), Wire.real(0), Wire.real(0));
        Block last = venue.world.getBlockAt(area.max.x, area.max.y, area.max.z);
        return new Workload(cells.content().length, () -> {
            Material kind = last.getType() == Material.STONE ? Material.DIRT : Material.STONE;
            venue.host.fill(
                    new Effect.Blocks(-1L, 0, area, List.of(kind.getKey().getKey()), cells, refuge));
            while (last.getType() != kind) {
                venue.pluginTick.run();
            }
        });
    }

    /** For each of a row of blasts, which share their ticks. */
    private static Workload blasting(Venue venue) {
        var mask = new BitSet();
        mask.set(0, BLAST_SIDE * BLAST_SIDE * BLAST_SIDE);
        int start = 4 * Venue.SIDE;
        List<Effect.Clear> blasts = IntStream.range(0, BLASTS)
                .mapToObj(place -> cube(start + place * BLAST_SIDE, BLAST_SIDE))
                .map(area -> new Effect.Clear(0, area, new Bytes(mask.toByteArray())))
                .toList();
        var blocks = new ArrayList<Block>();
        for (int x = start; x < start + BLASTS * BLAST_SIDE; x++) {
            for (int cell = 0; cell < BLAST_SIDE * BLAST_SIDE; cell++) {
                blocks.add(venue.world.getBlockAt(x, cell / BLAST_SIDE, cell % BLAST_SIDE));
            }
        }
        blocks.forEach(Block::getChunk);
        return new Workload(
                BLASTS,
                () -> blocks.forEach(block -> block.setType(Material.STONE)),
                () -> {
                    blasts.forEach(venue.host::clear);
                    while (blocks.getLast().getType() != Material.AIR) {
                        venue.pluginTick.run();
                    }
                },
                () -> assertThat(blocks).allMatch(block -> block.getType() == Material.AIR));
    }

    private static Cuboid cube(int fromX, int side) {
        return new Cuboid(new BlockPos(fromX, 0, 0), new BlockPos(fromX + side - 1, side - 1, side - 1));
    }

    private static Workload sending(Venue venue, Consumer<Avatar> send) {
        LeanClient reader = venue.players.getFirst();
        long before = reader.received();
        return each(venue, send).verifiedBy(() -> assertThat(reader.received()).isGreaterThan(before));
    }

    private static Workload each(Venue venue, Consumer<Avatar> effect) {
        return Workload.each(venue.players.stream().map(venue::avatar).toList(), effect);
    }
}
