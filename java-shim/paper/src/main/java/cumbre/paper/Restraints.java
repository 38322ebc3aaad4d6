package cumbre.paper;

import cumbre.common.Puppet;
import cumbre.common.Puppets;
import cumbre.protocol.Role;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Projectile;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.block.BlockDispenseArmorEvent;
import org.bukkit.event.block.BlockIgniteEvent;
import org.bukkit.event.block.EntityBlockFormEvent;
import org.bukkit.event.entity.EntityChangeBlockEvent;
import org.bukkit.event.entity.EntityCombustByBlockEvent;
import org.bukkit.event.entity.EntityCombustByEntityEvent;
import org.bukkit.event.entity.EntityCombustEvent;
import org.bukkit.event.entity.EntityDeathEvent;
import org.bukkit.event.entity.EntityDropItemEvent;
import org.bukkit.event.entity.EntityExplodeEvent;
import org.bukkit.event.entity.EntityMountEvent;
import org.bukkit.event.entity.EntityPickupItemEvent;
import org.bukkit.event.entity.EntityPortalEvent;
import org.bukkit.event.entity.EntityTargetEvent;
import org.bukkit.event.entity.EntityTransformEvent;
import org.jspecify.annotations.Nullable;

/** What no puppet does, whatever its kind of mob would. */
record Restraints(Schedule schedule, Puppets puppets) implements Listener {
    /** Daylight is the only fire that comes from neither a block nor an entity. */
    @EventHandler(priority = EventPriority.HIGH, ignoreCancelled = true)
    void onCombust(EntityCombustEvent event) {
        boolean daylight = !(event instanceof EntityCombustByBlockEvent || event instanceof EntityCombustByEntityEvent);
        event.setCancelled(daylight ? isPuppet(event.getEntity()) : isNpc(event.getEntity()));
    }

    /** A slime's splitting too. */
    @EventHandler(priority = EventPriority.HIGH, ignoreCancelled = true)
    void onTransform(EntityTransformEvent event) {
        event.setCancelled(isPuppet(event.getEntity()));
    }

    @EventHandler(priority = EventPriority.HIGH, ignoreCancelled = true)
    void onPortal(EntityPortalEvent event) {
        event.setCancelled(isPuppet(event.getEntity()));
    }

    @EventHandler(priority = EventPriority.HIGH, ignoreCancelled = true)
    void onMount(EntityMountEvent event) {
        event.setCancelled(isPuppet(event.getEntity()) || isPuppet(event.getMount()));
    }

    @EventHandler(priority = EventPriority.HIGH, ignoreCancelled = true)
    void onTarget(EntityTargetEvent event) {
        event.setCancelled(isNpc(event.getTarget()));
    }

    @EventHandler(priority = EventPriority.HIGH, ignoreCancelled = true)
    void onPickUp(EntityPickupItemEvent event) {
        event.setCancelled(isPuppet(event.getEntity()));
    }

    @EventHandler(priority = EventPriority.HIGH, ignoreCancelled = true)
    void onDispense(BlockDispenseArmorEvent event) {
        event.setCancelled(isPuppet(event.getTargetEntity()));
    }

    @EventHandler(priority = EventPriority.HIGH, ignoreCancelled = true)
    void onDrop(EntityDropItemEvent event) {
        event.setCancelled(isPuppet(event.getEntity()));
    }

    @EventHandler(priority = EventPriority.HIGHEST)
    void onDeath(EntityDeathEvent event) {
        if (isPuppet(event.getEntity())) {
            event.getDrops().clear();
            event.setDroppedExp(0);
        }
    }

    @EventHandler(priority = EventPriority.HIGH, ignoreCancelled = true)
    void onChangeBlock(EntityChangeBlockEvent event) {
        event.setCancelled(comesFromPuppet(event.getEntity()));
    }

    @EventHandler(priority = EventPriority.HIGH, ignoreCancelled = true)
    void onFormBlock(EntityBlockFormEvent event) {
        event.setCancelled(isPuppet(event.getEntity()));
    }

    @EventHandler(priority = EventPriority.HIGH, ignoreCancelled = true)
    void onIgnite(BlockIgniteEvent event) {
        event.setCancelled(comesFromPuppet(event.getIgnitingEntity()));
    }

    @EventHandler(priority = EventPriority.HIGH, ignoreCancelled = true)
    void onExplode(EntityExplodeEvent event) {
        if (comesFromPuppet(event.getEntity())) {
            event.blockList().clear();
        }
    }

    private boolean isNpc(@Nullable Entity entity) {
        Puppet puppet = entity == null ? null : puppets.of(entity.getUniqueId());
        return puppet != null && puppet.role() instanceof Role.Npc;
    }

    private boolean comesFromPuppet(@Nullable Entity entity) {
        return isPuppet(
                entity instanceof Projectile shot && shot.getShooter() instanceof Entity shooter ? shooter : entity);
    }

    /** A shooter can be in another region. */
    private boolean isPuppet(@Nullable Entity entity) {
        return entity != null
                && (schedule.owns(entity)
                        ? entity.getScoreboardTags().contains(PaperStage.TAG)
                        : puppets.of(entity.getUniqueId()) != null);
    }
}
