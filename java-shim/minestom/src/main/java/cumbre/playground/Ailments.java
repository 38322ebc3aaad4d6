package cumbre.playground;

import net.kyori.adventure.key.Key;
import net.minestom.server.entity.Entity;
import net.minestom.server.entity.LivingEntity;
import net.minestom.server.entity.attribute.Attribute;
import net.minestom.server.entity.attribute.AttributeModifier;
import net.minestom.server.entity.attribute.AttributeOperation;
import net.minestom.server.entity.damage.DamageType;
import net.minestom.server.event.Event;
import net.minestom.server.event.EventNode;
import net.minestom.server.event.entity.EntityPotionAddEvent;
import net.minestom.server.event.entity.EntityPotionRemoveEvent;
import net.minestom.server.event.entity.EntityTickEvent;
import net.minestom.server.potion.PotionEffect;

/** Fire, poison, wither, slowness and weakness, with vanilla's numbers. Minestom itself only shows them. */
final class Ailments {
    private static final int TICKS_FOR_EACH_BURN = 20;
    private static final int TICKS_FOR_EACH_POISONING = 25;
    private static final int TICKS_FOR_EACH_WITHERING = 40;
    private static final double SPEED_FOR_EACH_LEVEL = -0.15;
    private static final double DAMAGE_FOR_EACH_LEVEL = -4;
    private static final Key SLOWNESS = Key.key("effect.slowness");
    private static final Key WEAKNESS = Key.key("effect.weakness");

    private Ailments() {}

    static void listen(EventNode<Event> events) {
        events.addListener(EntityTickEvent.class, event -> {
            if (event.getEntity() instanceof LivingEntity sufferer) {
                hurt(sufferer);
            }
        });
        // An effect that replaces another is announced first, and then the other is removed.
        events.addListener(
                EntityPotionAddEvent.class, event -> event.getEntity().scheduleNextTick(Ailments::hamper));
        events.addListener(
                EntityPotionRemoveEvent.class, event -> event.getEntity().scheduleNextTick(Ailments::hamper));
    }

    private static void hurt(LivingEntity sufferer) {
        if (sufferer.getFireTicks() > 0 && sufferer.getAliveTicks() % TICKS_FOR_EACH_BURN == 0) {
            sufferer.damage(DamageType.ON_FIRE, 1);
        }
        if (isDue(sufferer, PotionEffect.POISON, TICKS_FOR_EACH_POISONING) && sufferer.getHealth() > 1) {
            sufferer.damage(DamageType.MAGIC, 1);
        }
        if (isDue(sufferer, PotionEffect.WITHER, TICKS_FOR_EACH_WITHERING)) {
            sufferer.damage(DamageType.WITHER, 1);
        }
    }

    /** Each level after the first halves the wait. */
    private static boolean isDue(LivingEntity sufferer, PotionEffect effect, int ticks) {
        int level = levelOf(sufferer, effect);
        return level > 0 && sufferer.getAliveTicks() % Math.max(1, (int) Math.scalb((double) ticks, 1 - level)) == 0;
    }

    private static void hamper(Entity entity) {
        if (entity instanceof LivingEntity sufferer) {
            double slower = SPEED_FOR_EACH_LEVEL * levelOf(sufferer, PotionEffect.SLOWNESS);
            double weaker = DAMAGE_FOR_EACH_LEVEL * levelOf(sufferer, PotionEffect.WEAKNESS);
            sufferer.getAttribute(Attribute.MOVEMENT_SPEED)
                    .addModifier(new AttributeModifier(SLOWNESS, slower, AttributeOperation.ADD_MULTIPLIED_TOTAL));
            sufferer.getAttribute(Attribute.ATTACK_DAMAGE)
                    .addModifier(new AttributeModifier(WEAKNESS, weaker, AttributeOperation.ADD_VALUE));
        }
    }

    /** Zero without the effect. */
    private static int levelOf(Entity entity, PotionEffect effect) {
        return entity.getEffectLevel(effect) + 1;
    }
}
