package cumbre.playground;

import cumbre.minestom.Grudge;
import java.time.Duration;
import java.util.List;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.entity.EntityCreature;
import net.minestom.server.entity.EntityType;
import net.minestom.server.entity.ai.goal.MeleeAttackGoal;
import net.minestom.server.event.entity.EntityDeathEvent;
import net.minestom.server.instance.Instance;
import net.minestom.server.item.ItemStack;
import net.minestom.server.item.Material;

/** A row of mobs west of the spawn. They wait to be hit, the hostile ones hit back, and all come back when killed. */
final class Mobs {
    private static final Duration ABSENCE = Duration.ofSeconds(3);
    private static final Duration BETWEEN_BLOWS = Duration.ofSeconds(1);
    private static final double REACH = 1.8;
    private static final float CHASING_RANGE = 8;
    private static final int ROW_X = -12;

    private static final List<Post> POSTS = List.of(
            new Post(EntityType.ZOMBIE, true, Material.ROTTEN_FLESH, 0),
            new Post(EntityType.SKELETON, true, Material.BONE, -5),
            new Post(EntityType.SPIDER, true, Material.STRING, 5),
            new Post(EntityType.COW, false, Material.LEATHER, -10),
            new Post(EntityType.PIG, false, Material.PORKCHOP, 10));

    private record Post(EntityType type, boolean hostile, Material loot, int z) {}

    private Mobs() {}

    static void populate(Instance world) {
        POSTS.forEach(post -> spawn(post, world));
    }

    private static void spawn(Post post, Instance world) {
        var mob = new EntityCreature(post.type());
        if (post.hostile()) {
            mob.addAIGroup(
                    List.of(new MeleeAttackGoal(mob, REACH, BETWEEN_BLOWS)), List.of(new Grudge(mob, CHASING_RANGE)));
        }
        mob.eventNode().addListener(EntityDeathEvent.class, _ -> {
            Drops.drop(ItemStack.of(post.loot()), world, mob.getPosition());
            world.scheduler().buildTask(() -> spawn(post, world)).delay(ABSENCE).schedule();
        });
        var _ = mob.setInstance(world, new Pos(ROW_X + 0.5, Meadow.SURFACE, post.z() + 0.5, -90, 0));
    }
}
