package cumbre.minestom;

import cumbre.common.Pets;
import cumbre.common.Quarry;
import java.util.Set;
import java.util.UUID;
import net.minestom.server.entity.Entity;
import net.minestom.server.entity.LivingEntity;
import net.minestom.server.entity.Player;
import net.minestom.server.entity.damage.Damage;
import net.minestom.server.entity.damage.DamageType;
import net.minestom.server.event.entity.EntityDamageEvent;
import net.minestom.server.registry.RegistryKey;
import org.jspecify.annotations.Nullable;

/** Tells the engine what hits a pet, whom its owner fights, and what magic hurts them. */
record PetFights(Pets pets, Worlds worlds) {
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
            damage.setAmount((float) pets.hexed(victim.getUuid(), damage.getAmount(), quarryOf(damage.getAttacker())));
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
            pets.provoked(attacker.getUuid(), new EntityQuarry(victim, worlds));
        } else if (owner != null) {
            pets.struck(owner, event.getDamage().getAmount(), new EntityQuarry(attacker, worlds));
        }
        if (victim instanceof Player) {
            pets.provoked(victim.getUuid(), new EntityQuarry(attacker, worlds));
        }
    }

    private @Nullable Quarry quarryOf(@Nullable Entity entity) {
        return entity instanceof LivingEntity living ? new EntityQuarry(living, worlds) : null;
    }
}
