package cumbre.minestom;

import cumbre.common.Engine;
import cumbre.common.PlayerView;
import cumbre.common.Puppet;
import cumbre.common.Wire;
import cumbre.protocol.Hot;
import cumbre.protocol.Role;
import net.minestom.server.entity.Entity;
import net.minestom.server.entity.LivingEntity;
import net.minestom.server.entity.Player;
import net.minestom.server.entity.damage.Damage;
import net.minestom.server.entity.damage.DamageType;
import net.minestom.server.entity.damage.EntityProjectileDamage;
import net.minestom.server.event.entity.EntityDamageEvent;
import org.jspecify.annotations.Nullable;

/** Puts each attack to the engine. */
record Combat(Engine engine) {
    void listen(Listeners events) {
        events.addListener(EntityDamageEvent.class, this::hit);
    }

    private void hit(EntityDamageEvent event) {
        Damage damage = event.getDamage();
        Entity attacker = damage.getAttacker();
        if (attacker == null) {
            return;
        }
        PlayerView striker = damage instanceof PetBlow ? null : viewOf(attacker);
        double dealt = engine.hit(striker, viewOf(event.getEntity()), kindOf(damage), rawAmount(damage, attacker));
        if (Engine.spared(dealt)) {
            SparedBlows.add(damage);
            event.setCancelled(true);
        } else if (Engine.dodged(dealt)) {
            event.setCancelled(true);
        } else {
            damage.setAmount((float) dealt);
        }
    }

    private double rawAmount(Damage damage, Entity attacker) {
        Puppet puppet = engine.puppets().of(attacker.getUuid());
        return puppet != null && puppet.role() instanceof Role.Boss boss && kindOf(damage) != Hot.THORNS
                ? Wire.number(boss.damage)
                : damage.getAmount();
    }

    private static int kindOf(Damage damage) {
        if (damage.getType().equals(DamageType.THORNS)) {
            return Hot.THORNS;
        }
        if (damage instanceof EntityProjectileDamage) {
            return Hot.PROJECTILE;
        }
        return damage.getSource() instanceof LivingEntity ? Hot.MELEE : Hot.INDIRECT;
    }

    private @Nullable PlayerView viewOf(Entity entity) {
        return entity instanceof Player ? engine.view(entity.getUuid()) : null;
    }
}
