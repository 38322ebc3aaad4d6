package cumbre.minestom;

import net.minestom.server.entity.EntityCreature;
import net.minestom.server.entity.LivingEntity;
import net.minestom.server.entity.ai.TargetSelector;
import org.jspecify.annotations.Nullable;

/** Has a mob go for its {@link EntityCreature#getTarget}, which Minestom's own selectors ignore, while that is near. */
public final class Grudge extends TargetSelector {
    private final double range;

    public Grudge(EntityCreature mob, double range) {
        super(mob);
        this.range = range;
    }

    @Override
    public @Nullable LivingEntity findTarget() {
        if (entityCreature.getTarget() instanceof LivingEntity enemy
                && !enemy.isRemoved()
                && !enemy.isDead()
                && entityCreature.getInstance().equals(enemy.getInstance())
                && entityCreature.getDistanceSquared(enemy) < range * range) {
            return enemy;
        }
        entityCreature.setTarget(null);
        return null;
    }
}
