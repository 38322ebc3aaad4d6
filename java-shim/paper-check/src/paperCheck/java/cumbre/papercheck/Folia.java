package cumbre.papercheck;

import cumbre.papercheck.FoliaRegions.Owner;
import cumbre.papercheck.FoliaRegions.Placeless;
import cumbre.papercheck.Wiretap.Call;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.bukkit.Location;
import org.bukkit.Server;
import org.bukkit.World;
import org.bukkit.block.Block;
import org.bukkit.command.CommandSender;
import org.bukkit.entity.Entity;
import org.bukkit.event.Event;
import org.bukkit.event.EventException;
import org.bukkit.event.HandlerList;
import org.bukkit.event.block.BlockEvent;
import org.bukkit.event.entity.EntityEvent;
import org.bukkit.event.hanging.HangingEvent;
import org.bukkit.event.inventory.InventoryEvent;
import org.bukkit.event.player.PlayerChangedWorldEvent;
import org.bukkit.event.player.PlayerEvent;
import org.bukkit.event.player.PlayerQuitEvent;
import org.bukkit.event.player.PlayerRespawnEvent;
import org.bukkit.event.world.StructureGrowEvent;
import org.bukkit.plugin.Plugin;
import org.bukkit.plugin.RegisteredListener;

/**
 * Answers the plugin's calls as Folia would, and notes each that breaks its rules of ownership. It is stricter than
 * Folia, which does not check calls on players.
 */
final class Folia implements Wiretap.Tap {
    private static final Set<String> FREE_ON_AN_ENTITY =
            Set.of("getUniqueId", "getName", "getServer", "getShooter", "equals");
    private static final Set<String> FREE_ON_A_BLOCK = Set.of("getX", "getY", "getZ", "getWorld", "getRelative");

    final FoliaRegions regions = new FoliaRegions();
    private final Set<String> violations = ConcurrentHashMap.newKeySet();

    /** Returns them, and forgets them. */
    Set<String> takeViolations() {
        var taken = Set.copyOf(violations);
        violations.clear();
        return taken;
    }

    /** For what a test starts. What the plugin sets off stays on the plugin's thread. */
    void onBehalfOf(Object subject, Runnable work) {
        regions.as(regions.current() != null ? regions.current() : ownerOf(subject), work);
    }

    /** Has each of the plugin's listeners called in its event's region, but for the events that Folia never fires. */
    void adopt(Plugin plugin) {
        for (HandlerList handlers : HandlerList.getHandlerLists()) {
            for (RegisteredListener listener : handlers.getRegisteredListeners()) {
                if (listener.getPlugin().equals(plugin)) {
                    handlers.unregister(listener);
                    handlers.register(new RegisteredListener(
                            listener.getListener(),
                            (same, event) -> deliver(listener, event),
                            listener.getPriority(),
                            plugin,
                            false));
                }
            }
        }
    }

    @Override
    public Object answer(Call call) throws Throwable {
        return switch (call.receiver()) {
            case Server server -> onServer(call);
            case Entity entity -> onEntity(call, entity);
            case Block block ->
                checked(
                        call,
                        FREE_ON_A_BLOCK.contains(call.method()) || regions.owns(FoliaRegions.at(block.getLocation())));
            case World world -> checked(call, ownsArguments(call));
            default -> call.proceed();
        };
    }

    private Object onServer(Call call) throws Throwable {
        List<Object> given = call.arguments();
        return switch (call.method()) {
            case "getScheduler" -> checked(call, false);
            case "dispatchCommand" -> checked(call, ownerOf(given.getFirst()).equals(regions.current()));
            case "getGlobalRegionScheduler" -> regions.globalScheduler();
            case "getRegionScheduler" -> regions.regionScheduler();
            case "isPrimaryThread" -> regions.current() != null;
            case "isGlobalTickThread" -> regions.current() == Placeless.GLOBAL;
            case "isStopping" -> regions.current() == Placeless.SHUTDOWN;
            case "isOwnedByCurrentRegion" ->
                given.getFirst() instanceof World world
                        ? regions.owns(FoliaRegions.at(world, (int) given.get(1), (int) given.get(2)))
                                && regions.owns(FoliaRegions.at(world, (int) given.get(3), (int) given.get(4)))
                        : regions.owns((Entity) given.getFirst());
            default -> call.proceed();
        };
    }

    private Object onEntity(Call call, Entity entity) throws Throwable {
        return switch (call.method()) {
            case "getScheduler" -> regions.schedulerOf(entity);
            case "teleportAsync" ->
                regions.teleport(entity, (Location) call.arguments().getFirst());
            case "teleport" -> checked(call, false);
            case "remove" -> checked(call, regions.owns(entity) && regions.current() != Placeless.SHUTDOWN);
            case "canSee" -> checked(call, regions.owns(entity));
            default ->
                checked(
                        call,
                        FREE_ON_AN_ENTITY.contains(call.method()) || (regions.owns(entity) && ownsArguments(call)));
        };
    }

    private boolean ownsArguments(Call call) {
        return call.arguments().stream().allMatch(argument -> switch (argument) {
            case Entity other -> regions.owns(other);
            case Location place -> regions.owns(FoliaRegions.at(place));
            case null, default -> true;
        });
    }

    private Object checked(Call call, boolean isAllowed) throws Throwable {
        if (!isAllowed) {
            violations.add("%s calls %s.%s from %s"
                    .formatted(
                            call.caller(),
                            call.receiver().getClass().getSimpleName(),
                            call.method(),
                            regions.current()));
        }
        return call.proceed();
    }

    private void deliver(RegisteredListener listener, Event event) {
        if (event instanceof PlayerChangedWorldEvent || event instanceof PlayerRespawnEvent) {
            return;
        }
        Runnable call = () -> {
            try {
                listener.callEvent(event);
            } catch (EventException failure) {
                throw new AssertionError(failure);
            }
        };
        if (event.isAsynchronous()) {
            call.run();
        } else {
            onBehalfOf(event, call);
        }
        if (event instanceof PlayerQuitEvent quit) {
            regions.retire(quit.getPlayer());
        }
    }

    private static Owner ownerOf(Object subject) {
        return switch (subject) {
            case Entity entity -> FoliaRegions.at(entity.getLocation());
            case CommandSender console -> Placeless.GLOBAL;
            case PlayerEvent event -> ownerOf(event.getPlayer());
            case EntityEvent event -> ownerOf(event.getEntity());
            case HangingEvent event -> ownerOf(event.getEntity());
            case InventoryEvent event -> ownerOf(event.getView().getPlayer());
            case BlockEvent event -> FoliaRegions.at(event.getBlock().getLocation());
            case StructureGrowEvent event -> FoliaRegions.at(event.getLocation());
            default -> Placeless.GLOBAL;
        };
    }
}
