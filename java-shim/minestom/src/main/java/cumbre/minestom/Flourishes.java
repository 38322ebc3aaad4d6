package cumbre.minestom;

import cumbre.protocol.Flourish;
import net.kyori.adventure.key.Key;
import net.kyori.adventure.sound.Sound;
import net.minestom.server.adventure.AdventurePacketConvertor;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.coordinate.Vec;
import net.minestom.server.entity.Entity;
import net.minestom.server.network.packet.server.play.ParticlePacket;

/** Particles and sounds, for everyone who sees an entity. */
final class Flourishes {
    private static final double BEYOND_THE_BODY = 0.2;
    private static final float DRIFT = 0.05f;

    private Flourishes() {}

    static void show(Flourish flourish, Entity around) {
        var body = around.getBoundingBox();
        Pos middle = around.getPosition().add(0, body.height() / 2, 0);
        int count = Short.toUnsignedInt(flourish.count);
        // To a client, a count of zero is one particle.
        if (!flourish.particle.isEmpty() && count > 0) {
            Vec spread =
                    new Vec(body.width(), body.height(), body.depth()).div(4).add(BEYOND_THE_BODY);
            around.sendPacketToViewersAndSelf(
                    new ParticlePacket(GameNames.particle(flourish.particle), middle, spread, DRIFT, count));
        }
        if (!flourish.sound.isEmpty()) {
            Sound sound = Sound.sound(Key.key(flourish.sound), Sound.Source.NEUTRAL, 1, 1);
            around.sendPacketToViewersAndSelf(
                    AdventurePacketConvertor.createSoundPacket(sound, middle.x(), middle.y(), middle.z()));
        }
    }
}
