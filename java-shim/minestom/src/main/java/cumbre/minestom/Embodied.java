package cumbre.minestom;

import cumbre.common.Placed;
import net.minestom.server.entity.LivingEntity;

/** Something that is wherever its entity is. */
interface Embodied extends Placed {
    LivingEntity body();

    Worlds worlds();

    @Override
    default int world() {
        return worlds().numberOf(body().getInstance());
    }

    @Override
    default double x() {
        return body().getPosition().x();
    }

    @Override
    default double y() {
        return body().getPosition().y();
    }

    @Override
    default double z() {
        return body().getPosition().z();
    }
}
