package cumbre.minestom;

import cumbre.common.Avatar;
import cumbre.common.Flyer;
import cumbre.common.Quarry;
import cumbre.common.Wire;
import cumbre.protocol.Affliction;
import cumbre.protocol.Creature;
import cumbre.protocol.Strike;
import java.util.UUID;
import net.minestom.server.component.DataComponents;
import net.minestom.server.entity.EntityCreature;
import net.minestom.server.entity.LivingEntity;
import net.minestom.server.entity.metadata.animal.AbstractHorseMeta;
import net.minestom.server.entity.metadata.animal.tameable.TameableAnimalMeta;
import net.minestom.server.entity.metadata.flying.FlyingMeta;
import net.minestom.server.entity.metadata.monster.MonsterMeta;
import net.minestom.server.entity.metadata.other.SlimeMeta;
import net.minestom.server.potion.Potion;

record EntityQuarry(LivingEntity body, boolean isBoss, Worlds worlds) implements Quarry, Embodied {
    @Override
    public UUID id() {
        return body.getUuid();
    }

    @Override
    public Creature creature() {
        var meta = body.getEntityMeta();
        return new Creature(
                GameNames.of(body.getEntityType()),
                (meta instanceof TameableAnimalMeta animal && animal.isTamed())
                        || (meta instanceof AbstractHorseMeta horse && horse.isTamed()),
                body.get(DataComponents.CUSTOM_NAME) != null,
                isBoss || meta instanceof MonsterMeta || meta instanceof FlyingMeta || meta instanceof SlimeMeta);
    }

    @Override
    public boolean isThere() {
        return !body.isRemoved() && !body.isDead();
    }

    @Override
    public double width() {
        return body.getBoundingBox().width();
    }

    @Override
    public double height() {
        return body.getBoundingBox().height();
    }

    @Override
    public boolean suffer(Strike strike, Avatar owner, Flyer pet) {
        LivingEntity striker = ((EntityFlyer) pet).body();
        if (!body.damage(new PetBlow(striker, ((MinestomAvatar) owner).player(), (float) Wire.number(strike.damage)))) {
            return false;
        }
        Flourishes.show(strike.flourish, body);
        if (isThere()) {
            strike.afflictions.forEach(this::afflict);
            if (strike.fire_ticks > body.getFireTicks()) {
                body.setFireTicks(strike.fire_ticks);
            }
            if (body instanceof EntityCreature mob) {
                mob.setTarget(striker);
            }
        }
        return true;
    }

    private void afflict(Affliction affliction) {
        int amplifier = Byte.toUnsignedInt(affliction.level) - 1;
        int shown = Potion.ICON_FLAG | Potion.PARTICLES_FLAG;
        body.addEffect(new Potion(GameNames.potionEffect(affliction.effect), amplifier, affliction.ticks, shown));
    }
}
