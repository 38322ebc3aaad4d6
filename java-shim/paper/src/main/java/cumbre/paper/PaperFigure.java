package cumbre.paper;

import cumbre.common.Stage;
import java.util.List;
import java.util.UUID;
import org.bukkit.Location;
import org.bukkit.entity.Entity;
import org.bukkit.entity.LivingEntity;

/** A puppet's entities. The first is the one that stands at {@code place}, and none means that the spawn was refused. */
record PaperFigure(Fork fork, Schedule schedule, Worlds worlds, Location place, List<Entity> parts)
        implements Stage.Figure {
    @Override
    public List<UUID> entities() {
        return parts.stream().map(Entity::getUniqueId).toList();
    }

    /** The entities of a world that has unloaded can still say that they are valid. */
    @Override
    public boolean isThere() {
        return !parts.isEmpty()
                && parts.stream().allMatch(part -> schedule.owns(part) && part.isValid())
                && worlds.find(world()) != null;
    }

    @Override
    public double healthLeft() {
        return parts.getFirst() instanceof LivingEntity mob ? mob.getHealth() / Mobs.fullHealth(mob) : 1;
    }

    @Override
    public void putBack() {
        parts.getFirst().setFallDistance(0);
        schedule.teleport(parts.getFirst(), place);
    }

    @Override
    public void remove() {
        parts.forEach(part -> schedule.touch(part, part::remove));
    }

    @Override
    public int world() {
        return worlds.number(parts.getFirst().getWorld());
    }

    @Override
    public double x() {
        return fork.x(parts.getFirst());
    }

    @Override
    public double y() {
        return fork.y(parts.getFirst());
    }

    @Override
    public double z() {
        return fork.z(parts.getFirst());
    }
}
