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

record PaperQuarry(LivingEntity body, boolean isBoss, Fork fork, Schedule schedule, Worlds worlds, Strikes strikes)
        implements Quarry {
    @Override
    public UUID id() {
        return body.getUniqueId();
    }

    @Override
    public Creature creature() {
        return new Creature(
                GameNames.of(body.getType()),
                body instanceof Tameable animal && animal.isTamed(),
                body.getCustomName() != null,
                isBoss || body instanceof Enemy);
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
