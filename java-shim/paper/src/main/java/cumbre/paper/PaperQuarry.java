package cumbre.paper;

import cumbre.common.Avatar;
import cumbre.common.Flyer;
import cumbre.common.Quarry;
import cumbre.protocol.Creature;
import cumbre.protocol.Strike;
import java.util.UUID;
import org.bukkit.entity.Enemy;
import org.bukkit.entity.LivingEntity;
import org.bukkit.entity.Tameable;

/** A boss has a name whatever its kind, and is nobody's for that. */
record PaperQuarry(LivingEntity body, boolean isBoss, Fork fork, Schedule schedule, Worlds worlds, Strikes strikes)
        implements Quarry {
    @Override
    public UUID id() {
        return body.getUniqueId();
    }

    @Override
    public Creature creature() {
        boolean isKept = (body instanceof Tameable animal && animal.isTamed())
                || (!isBoss && !(body instanceof Enemy) && body.getCustomName() != null);
        return new Creature(GameNames.of(body.getType()), isKept);
    }

    @Override
    public boolean isThere() {
        return schedule.owns(body) && body.isValid() && !body.isDead();
    }

    @Override
    public double width() {
        return body.getWidth();
    }

    @Override
    public double height() {
        return body.getHeight();
    }

    @Override
    public boolean suffer(Strike strike, Avatar owner, Flyer pet) {
        return strikes.deal(strike, body, ((PaperAvatar) owner).player(), ((PaperFlyer) pet).mob());
    }

    @Override
    public int world() {
        return worlds.number(body.getWorld());
    }

    @Override
    public double x() {
        return fork.x(body);
    }

    @Override
    public double y() {
        return fork.y(body);
    }

    @Override
    public double z() {
        return fork.z(body);
    }
}
