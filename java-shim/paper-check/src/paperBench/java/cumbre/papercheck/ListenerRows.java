package cumbre.papercheck;

import static org.assertj.core.api.Assertions.assertThat;

import io.papermc.paper.event.block.CompostItemEvent;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import me.clip.placeholderapi.PlaceholderAPIPlugin;
import me.clip.placeholderapi.expansion.PlaceholderExpansion;
import me.clip.placeholderapi.expansion.Relational;
import org.bukkit.Material;
import org.bukkit.block.Block;
import org.bukkit.block.BlockFace;
import org.bukkit.damage.DamageSource;
import org.bukkit.damage.DamageType;
import org.bukkit.entity.LivingEntity;
import org.bukkit.event.Cancellable;
import org.bukkit.event.Event;
import org.bukkit.event.block.Action;
import org.bukkit.event.block.BlockBreakEvent;
import org.bukkit.event.block.BlockFromToEvent;
import org.bukkit.event.entity.EntityDamageByEntityEvent;
import org.bukkit.event.entity.EntityDamageEvent;
import org.bukkit.event.entity.EntityDamageEvent.DamageCause;
import org.bukkit.event.entity.EntityPickupItemEvent;
import org.bukkit.event.entity.EntityTargetEvent;
import org.bukkit.event.entity.EntityTargetEvent.TargetReason;
import org.bukkit.event.inventory.ClickType;
import org.bukkit.event.inventory.InventoryAction;
import org.bukkit.event.inventory.InventoryClickEvent;
import org.bukkit.event.inventory.InventoryType.SlotType;
import org.bukkit.event.player.PlayerInteractEntityEvent;
import org.bukkit.event.player.PlayerInteractEvent;
import org.bukkit.event.player.PlayerItemHeldEvent;
import org.bukkit.inventory.EquipmentSlot;
import org.bukkit.inventory.ItemStack;
import org.mockbukkit.mockbukkit.entity.ItemMock;
import org.mockbukkit.mockbukkit.entity.ZombieMock;

/** The events that come often, and PlaceholderAPI's requests. Cumbre listens to no movement, and on Paper to no hopper's. */
final class ListenerRows {
    private static final int FIRST_IN_HOTBAR = 36;

    private ListenerRows() {}

    static List<Row> all() {
        return Stream.of(
                        Kit.rows("break", "", ListenerRows::breaking),
                        Kit.rows("hit-player", "", venue -> hitting(venue, player -> next(venue, player))),
                        Stream.of(Kit.PLAIN.row("hit-mob", "", venue -> hitting(venue, player -> mob(venue)))),
                        Kit.rows("left-click", "", venue -> clicking(venue, Action.LEFT_CLICK_BLOCK, Material.STONE)),
                        Kit.rows("right-click", "", venue -> clicking(venue, Action.RIGHT_CLICK_BLOCK, Material.CHEST)),
                        Kit.rows("entity-click", "", ListenerRows::clickingAMob),
                        Kit.rows("inventory-click", "the window", ListenerRows::clickingASlot),
                        Kit.rows(
                                "item-held",
                                "",
                                venue -> passing(venue, player -> new PlayerItemHeldEvent(player, 1, 0))),
                        Kit.rows("pickup", "", ListenerRows::pickingUp),
                        Stream.of(
                                new Row("flow", ListenerRows::flowing),
                                new Row("mob-target", ListenerRows::targeting),
                                new Row("mob-cramming", ListenerRows::cramming),
                                Kit.PLAIN.row("compost", "", ListenerRows::composting),
                                new Row("placeholder", ListenerRows::placeholder),
                                new Row("placeholder-relational", ListenerRows::relation)))
                .flatMap(rows -> rows)
                .toList();
    }

    /** Each round is a tick in which everyone breaks another block of the mine. */
    private static Workload breaking(Venue venue) {
        List<BlockBreakEvent> all = IntStream.range(0, Venue.VOLUME / 2)
                .mapToObj(cell -> new BlockBreakEvent(venue.block(cell), venue.players.get(cell % Venue.PLAYERS)))
                .toList();
        var handlers = new Handlers(venue.cumbre, all.getFirst());
        var undug = new ArrayDeque<BlockBreakEvent>();
        var round = new ArrayList<BlockBreakEvent>();
        LeanClient miner = venue.players.getFirst();
        long before = blocksOf(miner);
        Runnable prepare = () -> {
            if (undug.size() < Venue.PLAYERS) {
                venue.refill();
                undug.clear();
                undug.addAll(all);
            }
            venue.tick();
            round.clear();
            Stream.generate(undug::remove).limit(Venue.PLAYERS).forEach(round::add);
        };
        return new Workload(Venue.PLAYERS, prepare, () -> round.forEach(handlers::call), () -> {
            assertThat(all.stream().filter(BlockBreakEvent::isCancelled).count())
                    .isZero();
            assertThat(blocksOf(miner)).isGreaterThan(before);
        });
    }

    private static long blocksOf(LeanClient miner) {
        return Long.parseLong(InGame.value(miner, "blocks"));
    }

    @SuppressWarnings("removal") // The other constructors take every one of the server's damage modifiers.
    private static Workload hitting(Venue venue, Function<LeanClient, LivingEntity> victim) {
        return passing(venue, player -> {
            var source = DamageSource.builder(DamageType.PLAYER_ATTACK)
                    .withCausingEntity(player)
                    .withDirectEntity(player)
                    .build();
            return new EntityDamageByEntityEvent(player, victim.apply(player), DamageCause.ENTITY_ATTACK, source, 1);
        });
    }

    @SuppressWarnings("removal")
    private static Workload cramming(Venue venue) {
        var source = DamageSource.builder(DamageType.CRAMMING).build();
        return passing(venue, player -> new EntityDamageEvent(mob(venue), DamageCause.CRAMMING, source, 1));
    }

    private static Workload clicking(Venue venue, Action action, Material kind) {
        Block block = venue.players.getFirst().beside(kind);
        return passing(
                venue,
                player -> new PlayerInteractEvent(
                        player, action, Venue.held(player), block, BlockFace.UP, EquipmentSlot.HAND));
    }

    private static Workload clickingAMob(Venue venue) {
        return passing(venue, player -> new PlayerInteractEntityEvent(player, mob(venue), EquipmentSlot.HAND));
    }

    /** With the look at their gear that follows in the next tick. */
    private static Workload clickingASlot(Venue venue) {
        Workload clicks = passing(
                venue,
                player -> new InventoryClickEvent(
                        Windows.own(player),
                        SlotType.QUICKBAR,
                        FIRST_IN_HOTBAR,
                        ClickType.LEFT,
                        InventoryAction.PICKUP_ALL));
        return new Workload(Venue.PLAYERS, () -> {
                    clicks.round().run();
                    venue.pluginTick.run();
                })
                .verifiedBy(clicks.verify());
    }

    private static Workload pickingUp(Venue venue) {
        return passing(venue, player -> {
            ItemStack stack = Venue.held(player);
            var lying = new ItemMock(venue.server, UUID.randomUUID(), stack) {
                @Override
                public ItemStack getItemStack() {
                    return stack;
                }
            };
            return new EntityPickupItemEvent(player, lying, 0);
        });
    }

    private static Workload flowing(Venue venue) {
        return passing(venue, player -> new BlockFromToEvent(player.beside(Material.WATER), BlockFace.NORTH));
    }

    private static Workload targeting(Venue venue) {
        return passing(venue, player -> new EntityTargetEvent(mob(venue), player, TargetReason.CLOSEST_PLAYER));
    }

    private static Workload composting(Venue venue) {
        return passing(
                venue, player -> new CompostItemEvent(player.beside(Material.COMPOSTER), Venue.held(player), true));
    }

    private static Workload placeholder(Venue venue) {
        PlaceholderExpansion expansion = expansion();
        return Workload.each(venue.players, player -> requireValue(expansion.onRequest(player, "balance_money")));
    }

    private static Workload relation(Venue venue) {
        var expansion = (Relational) expansion();
        LeanClient other = venue.players.getFirst();
        return Workload.each(
                venue.players, player -> requireValue(expansion.onPlaceholderRequest(player, other, "damage")));
    }

    private static PlaceholderExpansion expansion() {
        return PlaceholderAPIPlugin.getInstance().getLocalExpansionManager().getExpansion("cumbre");
    }

    private static void requireValue(String value) {
        if (value.isEmpty()) {
            throw new AssertionError("A placeholder has no value");
        }
    }

    /** One event for each player, which goes ahead. */
    private static Workload passing(Venue venue, Function<LeanClient, Event> making) {
        List<Event> events = venue.players.stream().map(making).toList();
        var handlers = new Handlers(venue.cumbre, events.getFirst());
        return Workload.each(events, handlers::call)
                .preparedBy(() -> events.forEach(ListenerRows::undo))
                .verifiedBy(() -> assertThat(events)
                        .noneMatch(event -> event instanceof Cancellable outcome && outcome.isCancelled()));
    }

    /** Each round would scale the last one's damage. */
    private static void undo(Event event) {
        if (event instanceof EntityDamageEvent hit) {
            hit.setDamage(1);
        }
    }

    private static LeanClient next(Venue venue, LeanClient player) {
        return venue.players.get((venue.players.indexOf(player) + 1) % Venue.PLAYERS);
    }

    private static LivingEntity mob(Venue venue) {
        return new ZombieMock(venue.server, UUID.randomUUID());
    }
}
