package cumbre.minestom;

import cumbre.common.Wire;
import cumbre.protocol.Look;
import cumbre.protocol.Role;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import net.kyori.adventure.text.Component;
import net.minestom.server.MinecraftServer;
import net.minestom.server.component.DataComponents;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.entity.Entity;
import net.minestom.server.entity.EntityCreature;
import net.minestom.server.entity.EntityType;
import net.minestom.server.entity.LivingEntity;
import net.minestom.server.entity.Player;
import net.minestom.server.entity.ai.goal.MeleeAttackGoal;
import net.minestom.server.entity.ai.target.ClosestEntityTarget;
import net.minestom.server.entity.attribute.Attribute;
import net.minestom.server.entity.metadata.display.BlockDisplayMeta;
import net.minestom.server.network.packet.server.play.TeamsPacket;
import net.minestom.server.scoreboard.Team;
import net.minestom.server.scoreboard.TeamManager;

/** The entities that play each role. */
final class Cast {
    private static final double ARMS_LENGTH = 2;
    private static final double NOTICES_WITHIN = 12;
    private static final Duration BETWEEN_BLOWS = Duration.ofSeconds(1);
    private static final String PETS = "cumbre-pets";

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
        boss.heal();
        resize(boss, Wire.number(role.scale));
        boss.addAIGroup(
                List.of(new MeleeAttackGoal(
                        boss, ARMS_LENGTH + boss.getBoundingBox().width() / 2, BETWEEN_BLOWS)),
                List.of(new Grudge(boss, NOTICES_WITHIN), new ClosestEntityTarget(boss, NOTICES_WITHIN, Cast::isPrey)));
        return named(boss, name);
    }

    /** It is not invulnerable, or the blows that it takes would be no events. */
    static PetBody pet(Look look, Component name, Player owner) {
        var pet = new PetBody(GameNames.mob(look.mob));
        pet.heal();
        resize(pet, Wire.number(look.scale));
        // Minestom moves nothing that overlaps a block, so to the server it has to fit wherever its owner does.
        var body = pet.getBoundingBox();
        var room = owner.getBoundingBox();
        double width = Math.min(body.width(), room.width());
        pet.setBoundingBox(width, Math.min(body.height(), room.height()), width);
        pet.setNoGravity(true);
        pet.setSilent(true);
        pet.setTeam(unpushing());
        pet.updateViewableRule(player -> player.equals(owner) || owner.isAutoViewable() || owner.isViewer(player));
        named(pet, name);
        return pet;
    }

    /** Where a pet appears. Its owner stands there, so it is not in a wall. */
    static Pos perchOf(Player owner) {
        return owner.getPosition().withPitch(0);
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

    private static void resize(LivingEntity mob, double wanted) {
        mob.getAttribute(Attribute.SCALE).setBaseValue(wanted);
        double scale = mob.getAttributeValue(Attribute.SCALE);
        var body = mob.getBoundingBox();
        mob.setBoundingBox(body.width() * scale, body.height() * scale, body.depth() * scale);
    }

    /** It is a client that has its player pushed by a mob, and only a team tells it not to. */
    private static Team unpushing() {
        TeamManager teams = MinecraftServer.getTeamManager();
        Team team = teams.getTeam(PETS);
        return team != null
                ? team
                : teams.createBuilder(PETS)
                        .collisionRule(TeamsPacket.CollisionRule.NEVER)
                        .build();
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
