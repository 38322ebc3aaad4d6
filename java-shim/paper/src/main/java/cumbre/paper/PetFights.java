package cumbre.paper;

import cumbre.common.Engine;
import cumbre.common.Quarry;
import java.util.Set;
import java.util.UUID;
import org.bukkit.damage.DamageType;
import org.bukkit.entity.AbstractArrow;
import org.bukkit.entity.Entity;
import org.bukkit.entity.LivingEntity;
import org.bukkit.entity.Mob;
import org.bukkit.entity.Player;
import org.bukkit.entity.Tameable;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.entity.EntityDamageByEntityEvent;
import org.bukkit.event.entity.EntityDamageEvent;
import org.bukkit.event.entity.EntityDamageEvent.DamageCause;
import org.bukkit.event.entity.ProjectileHitEvent;
import org.bukkit.event.entity.ProjectileLaunchEvent;
import org.jspecify.annotations.Nullable;

/** What provokes a pet, what wounds it, and the magic that it turns from its owner. Its own blows are {@link Strikes}. */
record PetFights(Engine engine, Fork fork, Schedule schedule, Worlds worlds, Strikes strikes) implements Listener {
    private static final Set<DamageCause> MAGIC = Set.of(
            DamageCause.MAGIC,
            DamageCause.POISON,
            DamageCause.WITHER,
            DamageCause.DRAGON_BREATH,
            DamageCause.SONIC_BOOM);

    /** Cancelled early, so that other plugins leave it alone. A mob's blow goes on, for them to judge. */
    @EventHandler(priority = EventPriority.LOWEST)
    void beforeWound(EntityDamageEvent event) {
        if (ownerOf(event.getEntity()) != null && assailant(event) == null) {
            event.setCancelled(true);
        }
    }

    /** A pet's health is in the engine, so the server never takes any. */
    @EventHandler(priority = EventPriority.HIGHEST)
    void onWound(EntityDamageEvent event) {
        UUID owner = ownerOf(event.getEntity());
        if (owner == null || event.isCancelled()) {
            return;
        }
        event.setCancelled(true);
        Mob assailant = assailant(event);
        if (assailant != null && event.getEntity() instanceof LivingEntity pet && !Invulnerability.covers(pet)) {
            Invulnerability.start(pet, event.getDamage());
            engine.petCombat().struck(owner, event.getDamage(), quarry(assailant));
        }
    }

    /** After {@link Hits}, and before {@link Wielding}, whose work a change of the damage would undo. */
    @EventHandler(priority = EventPriority.HIGHEST, ignoreCancelled = true)
    void onHex(EntityDamageEvent event) {
        if (!(event.getEntity() instanceof Player victim) || !hasPet(victim) || !isMagic(event)) {
            return;
        }
        double damage = event.getDamage();
        if (Invulnerability.absorbs(victim, damage)) {
            return;
        }
        Quarry caster = event.getDamageSource().getCausingEntity() instanceof LivingEntity living && canFight(living)
                ? quarry(living)
                : null;
        double kept = engine.petCombat().hexed(victim.getUniqueId(), damage, caster);
        if (Invulnerability.absorbs(victim, kept)) {
            event.setCancelled(true);
        } else if (kept != damage) {
            event.setDamage(kept);
        }
    }

    /** What a blow kills, or only grazes, would take the place of a real quarry. */
    @EventHandler(priority = EventPriority.MONITOR, ignoreCancelled = true)
    void onHit(EntityDamageByEntityEvent event) {
        if (event.getCause() != DamageCause.THORNS
                && event.getEntity() instanceof LivingEntity victim
                && event.getDamageSource().getCausingEntity() instanceof LivingEntity attacker) {
            provoke(victim, attacker);
            if (hasPet(attacker)
                    && event.getCause() != DamageCause.ENTITY_SWEEP_ATTACK
                    && event.getFinalDamage() < victim.getHealth()) {
                provoke(attacker, victim);
            }
        }
    }

    @EventHandler(priority = EventPriority.MONITOR, ignoreCancelled = true)
    void onShot(ProjectileLaunchEvent event) {
        UUID owner = event.getEntity().getShooter() instanceof Mob shooter ? ownerOf(shooter.getTarget()) : null;
        if (owner != null && engine.pets().of(owner) instanceof PaperFlyer pet && pet.isThere()) {
            pet.expose();
        }
    }

    /** A piercing arrow gets past a cancelled hit only by a fix of Paper's, so one of those is left to bounce. */
    @EventHandler(priority = EventPriority.HIGH, ignoreCancelled = true)
    void onStrayShot(ProjectileHitEvent event) {
        event.setCancelled(ownerOf(event.getHitEntity()) != null
                && event.getEntity().getShooter() instanceof Player
                && !(event.getEntity() instanceof AbstractArrow arrow && arrow.getPierceLevel() > 0));
    }

    private void provoke(LivingEntity owner, LivingEntity by) {
        if (hasPet(owner) && canFight(by)) {
            engine.petCombat().provoked(owner.getUniqueId(), quarry(by));
        }
    }

    private boolean hasPet(LivingEntity fighter) {
        return fighter instanceof Player && engine.pets().of(fighter.getUniqueId()) != null;
    }

    /** An armor stand is living too, an NPC is a player that never joined, and a shooter can be in another region. */
    private boolean canFight(LivingEntity creature) {
        return schedule.owns(creature)
                && (creature instanceof Mob
                        ? !creature.hasMetadata(Presence.NPC)
                        : engine.view(creature.getUniqueId()) != null);
    }

    private Quarry quarry(LivingEntity creature) {
        return new PaperQuarry(creature, BossFights.foe(engine, creature) != null, fork, schedule, worlds, strikes);
    }

    private @Nullable UUID ownerOf(@Nullable Entity entity) {
        return entity == null ? null : engine.pets().ownerOf(entity.getUniqueId());
    }

    /** Players cannot hurt a pet, with their wolves either. */
    private @Nullable Mob assailant(EntityDamageEvent event) {
        return event.getDamageSource().getCausingEntity() instanceof Mob mob
                        && schedule.owns(mob)
                        && !(mob instanceof Tameable animal && animal.isTamed())
                ? mob
                : null;
    }

    /** Fangs, a lingering cloud and a guardian's beam are reported as entity attacks. */
    private static boolean isMagic(EntityDamageEvent event) {
        return MAGIC.contains(event.getCause())
                || event.getDamageSource().getDamageType().equals(DamageType.INDIRECT_MAGIC);
    }
}
