package cumbre.paper;

import cumbre.common.Pets;
import java.util.List;
import java.util.UUID;
import java.util.function.Consumer;
import org.bukkit.Location;
import org.bukkit.block.Block;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Monster;
import org.bukkit.entity.Player;
import org.bukkit.event.Event;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.block.BlockReceiveGameEvent;
import org.bukkit.event.entity.EntityCombustEvent;
import org.bukkit.event.entity.EntityInteractEvent;
import org.bukkit.event.entity.EntityPotionEffectEvent;
import org.bukkit.event.entity.EntityTargetEvent;
import org.bukkit.event.player.PlayerBedEnterEvent;
import org.bukkit.event.player.PlayerHideEntityEvent;
import org.bukkit.event.player.PlayerShowEntityEvent;
import org.bukkit.plugin.Plugin;
import org.jspecify.annotations.Nullable;

/** What a pet is kept from, beyond the {@link Restraints} of every puppet. */
record PetRestraints(Plugin plugin, Schedule schedule, Pets pets) implements Listener {
    // How far from a bed the game looks for monsters, in blocks.
    private static final double UNSAFE_ACROSS = 8;
    private static final double UNSAFE_UP = 5;

    @EventHandler(priority = EventPriority.HIGH, ignoreCancelled = true)
    void onCombust(EntityCombustEvent event) {
        event.setCancelled(isPet(event.getEntity()));
    }

    @EventHandler(priority = EventPriority.HIGH, ignoreCancelled = true)
    void onPotion(EntityPotionEffectEvent event) {
        event.setCancelled(isPet(event.getEntity()));
    }

    /** A fox would hunt it for a chicken, and a golem for a monster. Only what it strikes turns on it. */
    @EventHandler(priority = EventPriority.HIGH, ignoreCancelled = true)
    void onTarget(EntityTargetEvent event) {
        event.setCancelled(isPet(event.getTarget()));
    }

    /** Pressure plates, tripwires, farmland and turtle eggs. */
    @EventHandler(priority = EventPriority.HIGH, ignoreCancelled = true)
    void onTread(EntityInteractEvent event) {
        event.setCancelled(isPet(event.getEntity()));
    }

    @EventHandler(priority = EventPriority.HIGH, ignoreCancelled = true)
    void onVibration(BlockReceiveGameEvent event) {
        event.setCancelled(isPet(event.getEntity()));
    }

    /** A vex is a monster. That is the game's last check, so nothing else stood in the way. */
    @EventHandler(priority = EventPriority.HIGH)
    void onBed(PlayerBedEnterEvent event) {
        if (event.getBedEnterResult() != PlayerBedEnterEvent.BedEnterResult.NOT_SAFE
                || event.useBed() != Event.Result.DEFAULT) {
            return;
        }
        Block bed = event.getBed();
        var middle = new Location(bed.getWorld(), bed.getX() + 0.5, bed.getY(), bed.getZ() + 0.5, 0, 0);
        List<Entity> monsters =
                bed.getWorld().getNearbyEntities(middle, UNSAFE_ACROSS, UNSAFE_UP, UNSAFE_ACROSS).stream()
                        .filter(Monster.class::isInstance)
                        .toList();
        if (!monsters.isEmpty() && monsters.stream().allMatch(this::isPet)) {
            event.setUseBed(Event.Result.ALLOW);
        }
    }

    /** It would give away an owner who has vanished. */
    @EventHandler(priority = EventPriority.MONITOR)
    void onHide(PlayerHideEntityEvent event) {
        followOwner(
                event.getPlayer(), event.getEntity(), pet -> event.getPlayer().hideEntity(plugin, pet));
    }

    @EventHandler(priority = EventPriority.MONITOR)
    void onShow(PlayerShowEntityEvent event) {
        followOwner(
                event.getPlayer(), event.getEntity(), pet -> event.getPlayer().showEntity(plugin, pet));
    }

    boolean isHiddenFrom(Player viewer, Entity entity) {
        UUID owner = pets.ownerOf(entity.getUniqueId());
        return owner != null && pets.of(owner) instanceof PaperFlyer pet && !viewer.canSee(pet.owner());
    }

    /** Where this thread does not have both, the pet is spawned anew, and so seen by the right players. */
    private void followOwner(Player viewer, Entity owner, Consumer<Entity> change) {
        if (pets.of(owner.getUniqueId()) instanceof PaperFlyer pet) {
            if (schedule.owns(viewer) && schedule.owns(pet.mob())) {
                change.accept(pet.mob());
            } else {
                pet.remove();
            }
        }
    }

    private boolean isPet(@Nullable Entity entity) {
        return entity != null && pets.ownerOf(entity.getUniqueId()) != null;
    }
}
