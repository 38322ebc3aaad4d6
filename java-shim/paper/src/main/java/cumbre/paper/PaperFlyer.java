package cumbre.paper;

import cumbre.common.Flyer;
import cumbre.protocol.Flourish;
import cumbre.protocol.Hot;
import java.util.UUID;
import org.bukkit.Location;
import org.bukkit.World;
import org.bukkit.entity.LivingEntity;
import org.bukkit.entity.Player;
import org.bukkit.util.Vector;

/** A mob that is unaware and weightless, so that the server moves it by its velocity and by nothing else. */
final class PaperFlyer implements Flyer {
    /** Three seconds, which is long enough for a shulker's bullet. */
    private static final int STEERINGS_OF_A_SHOT = 60 / Hot.TICKS_BETWEEN_STEERINGS;

    /** The game takes less for no movement. */
    private static final double SLOWEST = 0.003;

    private static final double PERCH_AWAY = 2;
    private static final double PERCH_HEIGHT = 1;

    /** In degrees from where its owner faces. Ahead comes last, since it would take their clicks there. */
    private static final int[] PERCH_SIDES = {90, -90, 180, 0};

    private final LivingEntity mob;
    private final Player owner;
    private final Fork fork;
    private final Schedule schedule;
    private final Worlds worlds;
    private final Flourishes flourishes;
    private final Vector velocity = new Vector();
    private boolean isAtRest;
    private int steeringsExposed;

    PaperFlyer(LivingEntity mob, Player owner, Fork fork, Schedule schedule, Worlds worlds, Flourishes flourishes) {
        this.mob = mob;
        this.owner = owner;
        this.fork = fork;
        this.schedule = schedule;
        this.worlds = worlds;
        this.flourishes = flourishes;
    }

    /** The first side of the player that is not in a wall, or else over their head. */
    static Location perch(Player owner) {
        World world = owner.getWorld();
        for (int side : PERCH_SIDES) {
            Location at = owner.getLocation();
            double angle = Math.toRadians(at.getYaw() + side);
            at.add(-Math.sin(angle) * PERCH_AWAY, PERCH_HEIGHT, Math.cos(angle) * PERCH_AWAY);
            if (world.isChunkLoaded(Places.chunk(at.getBlockX()), Places.chunk(at.getBlockZ()))
                    && !at.getBlock().getType().isSolid()) {
                return at;
            }
        }
        return owner.getLocation().add(0, owner.getHeight(), 0);
    }

    LivingEntity mob() {
        return mob;
    }

    Player owner() {
        return owner;
    }

    /** Nothing that is shot can hit a mob that does not collide, so it collides while a shot at it is in the air. */
    void expose() {
        steeringsExposed = STEERINGS_OF_A_SHOT;
        mob.setCollidable(true);
    }

    @Override
    public UUID id() {
        return mob.getUniqueId();
    }

    @Override
    public boolean isThere() {
        return schedule.owns(mob) && mob.isValid();
    }

    /** Each new velocity is a packet to everyone in sight, which a pet that hovers can spare them. */
    @Override
    public void fly(double east, double up, double south, float yaw) {
        boolean rests = Math.abs(east) < SLOWEST && Math.abs(up) < SLOWEST && Math.abs(south) < SLOWEST;
        if (!rests || !isAtRest) {
            mob.setVelocity(velocity.setX(east).setY(up).setZ(south));
        }
        isAtRest = rests;
        // This turns the head too, and each client turns the body after them.
        mob.setRotation(yaw, 0);
        if (steeringsExposed > 0 && --steeringsExposed == 0) {
            mob.setCollidable(false);
        }
    }

    @Override
    public boolean rejoin() {
        mob.setVelocity(new Vector());
        return schedule.teleport(mob, perch(owner));
    }

    @Override
    public void flourish(Flourish flourish) {
        flourishes.play(flourish, mob);
    }

    @Override
    public void remove() {
        schedule.touch(mob, mob::remove);
    }

    @Override
    public int world() {
        return worlds.number(mob.getWorld());
    }

    @Override
    public double x() {
        return fork.x(mob);
    }

    @Override
    public double y() {
        return fork.y(mob);
    }

    @Override
    public double z() {
        return fork.z(mob);
    }
}
