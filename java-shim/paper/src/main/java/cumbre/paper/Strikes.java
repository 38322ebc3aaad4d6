package cumbre.paper;

import cumbre.common.PetCombat;
import cumbre.common.Pets;
import cumbre.common.Wire;
import cumbre.protocol.Affliction;
import cumbre.protocol.Strike;
import java.util.Collections;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.WeakHashMap;
import java.util.concurrent.ConcurrentHashMap;
import org.bukkit.damage.DamageSource;
import org.bukkit.damage.DamageType;
import org.bukkit.entity.Entity;
import org.bukkit.entity.LivingEntity;
import org.bukkit.entity.Mob;
import org.bukkit.entity.Player;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.entity.EntityDamageByEntityEvent;
import org.bukkit.event.entity.EntityDamageEvent.DamageCause;
import org.bukkit.event.entity.EntityTargetEvent;
import org.bukkit.event.entity.EntityTargetEvent.TargetReason;
import org.bukkit.potion.PotionEffect;

/** The blows that pets deal, which the server takes for their owners'. */
final class Strikes implements Listener {
    private final Pets pets;
    private final PetCombat combat;
    private final GameNames names;
    private final Flourishes flourishes;

    /** For each mob whose last blow came from a pet, that pet's owner. */
    private final Map<Entity, UUID> grudges = Collections.synchronizedMap(new WeakHashMap<>());

    /** The victims of the strikes under way, once their events have gone ahead. */
    private final Set<UUID> landed = ConcurrentHashMap.newKeySet();

    Strikes(Pets pets, PetCombat combat, GameNames names, Flourishes flourishes) {
        this.pets = pets;
        this.combat = combat;
        this.names = names;
        this.flourishes = flourishes;
    }

    /** False if it was cancelled, or if the victim is beyond harm and there was no event. */
    boolean deal(Strike strike, LivingEntity victim, Player owner, LivingEntity pet) {
        if (!hurt(victim, Wire.number(strike.damage), owner, pet)) {
            return false;
        }
        flourishes.play(strike.flourish, victim);
        if (!victim.isDead()) {
            afflict(victim, strike);
            if (victim instanceof Mob mob) {
                grudges.put(mob, owner.getUniqueId());
                mob.setTarget(pet);
            }
        }
        return true;
    }

    @EventHandler(priority = EventPriority.MONITOR, ignoreCancelled = true)
    void onHit(EntityDamageByEntityEvent event) {
        if (combat.isStriking(event.getEntity().getUniqueId())) {
            landed.add(event.getEntity().getUniqueId());
        } else {
            grudges.remove(event.getEntity());
        }
    }

    /** A guardian's spikes would reach the owner, wherever they stand. */
    @EventHandler(priority = EventPriority.LOWEST, ignoreCancelled = true)
    void onThorns(EntityDamageByEntityEvent event) {
        event.setCancelled(event.getCause() == DamageCause.THORNS
                && combat.isStriking(event.getDamager().getUniqueId()));
    }

    /** A tick or two after a strike, the mob goes for the one whom the server blames. After {@link PetRestraints}. */
    @EventHandler(priority = EventPriority.HIGHEST, ignoreCancelled = true)
    void onRevenge(EntityTargetEvent event) {
        if (event.getReason() == TargetReason.TARGET_ATTACKED_ENTITY
                && event.getTarget() instanceof Player owner
                && grudges.remove(event.getEntity(), owner.getUniqueId())
                && pets.of(owner.getUniqueId()) instanceof PaperFlyer pet
                && pet.isThere()) {
            event.setTarget(pet.mob());
        }
    }

    /** A strike is neither swallowed by the invulnerability that a blow of the owner's began, nor swallows the next. */
    private boolean hurt(LivingEntity victim, double damage, Player owner, LivingEntity pet) {
        DamageSource source = DamageSource.builder(DamageType.PLAYER_ATTACK)
                .withCausingEntity(owner)
                .withDirectEntity(owner)
                .withDamageLocation(pet.getLocation())
                .build();
        int invulnerableTicks = victim.getNoDamageTicks();
        double lastDamage = victim.getLastDamage();
        victim.setNoDamageTicks(0);
        try {
            victim.damage(damage, source);
            return landed.contains(victim.getUniqueId());
        } finally {
            landed.remove(victim.getUniqueId());
            victim.setNoDamageTicks(invulnerableTicks);
            victim.setLastDamage(lastDamage);
        }
    }

    private void afflict(LivingEntity victim, Strike strike) {
        for (Affliction affliction : strike.afflictions) {
            int amplifier = Byte.toUnsignedInt(affliction.level) - 1;
            victim.addPotionEffect(
                    new PotionEffect(names.potionEffect(affliction.effect), affliction.ticks, amplifier, false, true));
        }
        if (strike.fire_ticks > 0 && strike.fire_ticks > victim.getFireTicks()) {
            victim.setFireTicks(strike.fire_ticks);
        }
    }
}
