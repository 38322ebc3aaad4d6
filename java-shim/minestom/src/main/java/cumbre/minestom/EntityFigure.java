package cumbre.minestom;

import cumbre.common.Stage;
import java.util.List;
import java.util.UUID;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.entity.Entity;
import net.minestom.server.entity.LivingEntity;
import net.minestom.server.entity.attribute.Attribute;
import net.minestom.server.instance.Instance;

/** The one or two entities of a puppet. It is wherever the first of them is. */
record EntityFigure(List<Part> parts, Worlds worlds) implements Stage.Figure {
    record Part(Entity entity, Pos place) {
        /** False if a listener refuses it. */
        boolean enter(Instance instance) {
            return entity.setInstance(instance, place) != null;
        }
    }

    @Override
    public int world() {
        return worlds.numberOf(body().getInstance());
    }

    @Override
    public double x() {
        return body().getPosition().x();
    }

    @Override
    public double y() {
        return body().getPosition().y();
    }

    @Override
    public double z() {
        return body().getPosition().z();
    }

    @Override
    public List<UUID> entities() {
        return parts.stream().map(part -> part.entity.getUuid()).toList();
    }

    @Override
    public boolean isThere() {
        return !body().isRemoved() && !parts.getLast().entity.isRemoved();
    }

    @Override
    public double healthLeft() {
        return body() instanceof LivingEntity mob ? mob.getHealth() / mob.getAttributeValue(Attribute.MAX_HEALTH) : 1;
    }

    @Override
    public void putBack() {
        for (Part part : parts) {
            var _ = part.entity.teleport(part.place);
        }
    }

    @Override
    public void remove() {
        parts.forEach(part -> part.entity.remove());
    }

    private Entity body() {
        return parts.getFirst().entity;
    }
}
