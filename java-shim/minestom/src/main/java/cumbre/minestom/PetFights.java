package cumbre.minestom;

import cumbre.common.PetCombat;
import cumbre.common.Pets;
import cumbre.common.Puppets;
import cumbre.common.Quarry;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import net.minestom.server.entity.LivingEntity;
import net.minestom.server.entity.Player;
import net.minestom.server.entity.damage.Damage;
import net.minestom.server.entity.damage.DamageType;
import net.minestom.server.event.entity.EntityDamageEvent;
import net.minestom.server.registry.RegistryKey;

/** Tells the engine what hits a pet, whom its owner fights, and what magic hurts them. */
record PetFights(Pets pets, PetCombat combat, Puppets puppets, Worlds worlds) {
    private static final Set<RegistryKey<DamageType>> MAGIC = Set.of(
            DamageType.MAGIC,
            DamageType.INDIRECT_MAGIC,
            DamageType.WITHER,
            DamageType.DRAGON_BREATH,
            DamageType.SONIC_BOOM);

    /** {@code outcomes} comes after everything that changes damage. */
    void listen(Listeners events, Listeners outcomes) {
        events.addListener(EntityDamageEvent.class, event -> hex(event.getEntity(), event.getDamage()));
        outcomes.addListener(EntityDamageEvent.class, this::hit);
    }

    private void hex(LivingEntity victim, Damage damage) {
        if (victim instanceof Player && MAGIC.contains(damage.getType())) {
            Quarry caster = damage.getAttacker() instanceof LivingEntity living ? quarry(living) : null;
            damage.setAmount((float) combat.hexed(victim.getUuid(), damage.getAmount(), caster));
        }
    }

    private void hit(EntityDamageEvent event) {
        LivingEntity victim = event.getEntity();
        UUID owner = pets.ownerOf(victim.getUuid());
        if (owner != null) {
            event.setCancelled(true);
        }
        if (!(event.getDamage().getAttacker() instanceof LivingEntity attacker)) {
            return;
        }
        if (attacker instanceof Player) {
            combat.provoked(attacker.getUuid(), quarry(victim));
        } else if (owner != null) {
            combat.struck(owner, event.getDamage().getAmount(), quarry(attacker));
        }
        if (victim instanceof Player) {
            combat.provoked(victim.getUuid(), quarry(attacker));
        }
    }

    private Quarry quarry(LivingEntity creature) {
        return new EntityQuarry(creature, puppets.foe(creature.getUuid(), List.of()) != null, worlds);
    }
}
