package cumbre.playground;

import cumbre.minestom.SparedBlows;
import net.minestom.server.entity.EntityCreature;
import net.minestom.server.entity.GameMode;
import net.minestom.server.entity.LivingEntity;
import net.minestom.server.entity.Player;
import net.minestom.server.entity.attribute.Attribute;
import net.minestom.server.entity.damage.Damage;
import net.minestom.server.event.Event;
import net.minestom.server.event.EventNode;
import net.minestom.server.event.entity.EntityAttackEvent;
import net.minestom.server.tag.Tag;

/** A blow does the damage of the attacker's weapon, with no wind-up, to mobs and players alike. */
final class Melee {
    /** The victim's age, in ticks, when a blow last reached them. */
    private static final Tag<Long> LAST_STRUCK = Tag.Long("last_struck").defaultValue(Long.MIN_VALUE);

    private static final int INVULNERABLE_TICKS = 10;
    private static final float KNOCKBACK = 0.4f;

    private Melee() {}

    static void listen(EventNode<Event> events) {
        events.addListener(EntityAttackEvent.class, event -> {
            if (event.getEntity() instanceof LivingEntity attacker
                    && event.getTarget() instanceof LivingEntity victim
                    && canFight(attacker)) {
                strike(attacker, victim);
            }
        });
    }

    private static boolean canFight(LivingEntity attacker) {
        return !attacker.isDead()
                && attacker.getAttributeValue(Attribute.ATTACK_DAMAGE) > 0
                && !(attacker instanceof Player player && player.getGameMode() == GameMode.SPECTATOR);
    }

    private static void strike(LivingEntity attacker, LivingEntity victim) {
        if (victim.getAliveTicks() < victim.getTag(LAST_STRUCK) + INVULNERABLE_TICKS) {
            return;
        }
        Damage damage = Damage.fromEntity(attacker, (float) attacker.getAttributeValue(Attribute.ATTACK_DAMAGE));
        boolean landed = victim.damage(damage);
        // A dodged blow starts the invulnerability too. An ally's does not, or it would be a shield.
        if (!SparedBlows.includes(damage)) {
            victim.setTag(LAST_STRUCK, victim.getAliveTicks());
        }
        if (landed) {
            double facing = Math.toRadians(attacker.getPosition().yaw());
            victim.takeKnockback(KNOCKBACK, Math.sin(facing), -Math.cos(facing));
            if (victim instanceof EntityCreature mob) {
                mob.setTarget(attacker);
            }
        }
    }
}
