package cumbre.paper;

import cumbre.protocol.Flourish;
import org.bukkit.Location;
import org.bukkit.entity.Entity;

/** Particles and a sound around an entity's middle, for everyone nearby. */
record Flourishes(GameNames names) {
    private static final double SPEED = 0.05;

    void play(Flourish flourish, Entity around) {
        double across = around.getWidth() / 2;
        double up = around.getHeight() / 2;
        Location middle = around.getLocation().add(0, up, 0);
        int count = Short.toUnsignedInt(flourish.count);
        // To the game, a count of 0 is one particle with a direction.
        if (!flourish.particle.isEmpty() && count > 0) {
            around.getWorld()
                    .spawnParticle(names.particle(flourish.particle), middle, count, across, up, across, SPEED);
        }
        if (!flourish.sound.isEmpty()) {
            around.getWorld().playSound(middle, flourish.sound, 1, 1);
        }
    }
}
