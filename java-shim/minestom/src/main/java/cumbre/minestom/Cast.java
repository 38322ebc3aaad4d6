package cumbre.minestom;

import cumbre.common.Wire;
import cumbre.protocol.Role;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import net.kyori.adventure.text.Component;
import net.minestom.server.component.DataComponents;
import net.minestom.server.entity.Entity;
import net.minestom.server.entity.EntityCreature;
import net.minestom.server.entity.EntityType;
import net.minestom.server.entity.LivingEntity;
import net.minestom.server.entity.Player;
import net.minestom.server.entity.ai.goal.MeleeAttackGoal;
import net.minestom.server.entity.ai.target.ClosestEntityTarget;
import net.minestom.server.entity.attribute.Attribute;
import net.minestom.server.entity.metadata.display.BlockDisplayMeta;

/** The entities that play each role. */
final class Cast {
    private static final double ARMS_LENGTH = 2;
    private static final double NOTICES_WITHIN = 12;
    private static final Duration BETWEEN_BLOWS = Duration.ofSeconds(1);

    private Cast() {}

    static Entity npc(Role.Npc role, Component name) {
        var npc = new LivingEntity(GameNames.mob(role.mob));
        npc.setInvulnerable(true);
        npc.setSilent(true);
        return named(fixed(npc), name);
    }

    /** Minestom's mobs have no ways of their own, so every kind fights hand to hand. */
    static Entity boss(Role.Boss role, Component name) {
        var boss = new EntityCreature(GameNames.mob(role.mob));
        boss.getAttribute(Attribute.MAX_HEALTH).setBaseValue(Wire.number(role.health));
        boss.getAttribute(Attribute.SCALE).setBaseValue(Wire.number(role.scale));
        boss.heal();
        double scale = boss.getAttributeValue(Attribute.SCALE);
        var body = boss.getBoundingBox();
        boss.setBoundingBox(body.width() * scale, body.height() * scale, body.depth() * scale);
        boss.addAIGroup(
                List.of(new MeleeAttackGoal(boss, ARMS_LENGTH + body.width() * scale / 2, BETWEEN_BLOWS)),
                List.of(new ClosestEntityTarget(boss, NOTICES_WITHIN, Cast::isPrey)));
        return named(boss, name);
    }

    static Entity blockDisplay(Role.Block role) {
        Entity display = forViewer(EntityType.BLOCK_DISPLAY, role);
        display.editEntityMeta(BlockDisplayMeta.class, meta -> meta.setBlockState(GameNames.block(role.block)));
        return display;
    }

    /** A client cannot click a display. To the client, an interaction is one block large unless told otherwise. */
    static Entity blockHitbox(Role.Block role) {
        Entity hitbox = forViewer(EntityType.INTERACTION, role);
        hitbox.setBoundingBox(1, 1, 1);
        return hitbox;
    }

    private static Entity forViewer(EntityType type, Role.Block role) {
        UUID viewer = Wire.uuid(role.viewer);
        var entity = new Entity(type);
        entity.updateViewableRule(player -> player.getUuid().equals(viewer));
        return fixed(entity);
    }

    private static Entity fixed(Entity entity) {
        entity.setNoGravity(true);
        entity.setHasPhysics(false);
        return entity;
    }

    private static Entity named(Entity entity, Component name) {
        entity.set(DataComponents.CUSTOM_NAME, name);
        entity.setCustomNameVisible(true);
        return entity;
    }

    private static boolean isPrey(Entity entity) {
        return entity instanceof Player player && !player.isDead() && !player.isInvulnerable();
    }
}
