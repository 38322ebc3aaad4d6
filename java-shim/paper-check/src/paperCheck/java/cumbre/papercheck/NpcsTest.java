package cumbre.papercheck;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.bukkit.ChatColor;
import org.bukkit.Chunk;
import org.bukkit.Location;
import org.bukkit.Material;
import org.bukkit.entity.Arrow;
import org.bukkit.entity.Pig;
import org.bukkit.entity.Villager;
import org.bukkit.entity.Zombie;
import org.bukkit.event.Event;
import org.bukkit.event.EventPriority;
import org.bukkit.event.block.BlockDispenseArmorEvent;
import org.bukkit.event.entity.CreatureSpawnEvent;
import org.bukkit.event.entity.EntityDamageEvent;
import org.bukkit.event.entity.EntityDamageEvent.DamageCause;
import org.bukkit.event.entity.EntityDamageEvent.DamageModifier;
import org.bukkit.event.entity.EntityMountEvent;
import org.bukkit.event.entity.EntityPortalEvent;
import org.bukkit.event.entity.EntityTargetEvent;
import org.bukkit.event.entity.EntityTransformEvent;
import org.bukkit.event.inventory.InventoryOpenEvent;
import org.bukkit.event.player.PlayerInteractEntityEvent;
import org.bukkit.inventory.ItemStack;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class NpcsTest extends InGame {
    private Location post;

    @BeforeEach
    void placeTheAttendant() {
        post = new Location(world, 100.5, 5, -20.5, 90, 0);
        place("npc", "guild", post);
    }

    private Villager attendant() {
        assertThat(world.present(Villager.class)).hasSize(1);
        return world.present(Villager.class).getFirst();
    }

    @Test
    void itStandsWhereItWasPlacedAndIsNeverSaved() {
        Villager npc = attendant();

        assertThat(npc.getLocation()).isEqualTo(post);
        assertThat(ChatColor.stripColor(npc.getCustomName())).isEqualTo("Guild Attendant");
        assertThat(List.of(npc.isPersistent(), npc.hasAI(), npc.hasGravity(), npc.isCollidable()))
                .containsOnly(false);
        assertThat(Understudies.settings(npc)).containsEntry("setRemoveWhenFarAway", false);
    }

    @Test
    void aRightClickOpensTheMenuOnceAndNoTrade() {
        var opened = new ArrayList<InventoryOpenEvent>();
        neighbourHandles(InventoryOpenEvent.class, EventPriority.MONITOR, opened::add);
        neighbourHandles(PlayerInteractEntityEvent.class, EventPriority.NORMAL, event -> event.setCancelled(false));

        assertThat(ana.talkTo(attendant())).isFalse();
        tick();

        assertThat(opened).hasSize(1);
        assertThat(Icons.texts(ana)).anyMatch(text -> text.contains("Rank up"));
    }

    @Test
    void aLeftClickOpensTheMenuInAProtectedPlaceToo() {
        neighbourHandles(EntityDamageEvent.class, EventPriority.NORMAL, event -> event.setCancelled(true));

        Blows.strike(ana, attendant(), 5);
        tick();

        assertThat(Icons.texts(ana)).anyMatch(text -> text.contains("Rank up"));
    }

    @Test
    void nothingHurtsItThoughAnotherPluginAllowsIt() {
        neighbourHandles(EntityDamageEvent.class, EventPriority.HIGH, event -> event.setCancelled(false));

        assertThat(List.of(
                        Blows.hit(ana, ana, attendant(), DamageCause.ENTITY_SWEEP_ATTACK, 1),
                        Blows.hit(ana, ana.meet(Arrow.class), attendant(), DamageCause.PROJECTILE, 5),
                        Blows.strike(ana.meet(Zombie.class), attendant(), 5),
                        Blows.befall(attendant(), DamageCause.LAVA, 5, DamageModifier.ARMOR)))
                .allMatch(EntityDamageEvent::isCancelled);
        tick();
        assertThat(Icons.texts(ana)).isEmpty();
    }

    @Test
    void itIsNeitherCarriedOffNorHuntedNorChanged() {
        Villager npc = attendant();
        Zombie zombie = ana.meet(Zombie.class);

        assertThat(Stream.<Event>of(
                        new EntityMountEvent(npc, ana.meet(Pig.class)),
                        new EntityPortalEvent(npc, post, ana.getLocation()),
                        new EntityTargetEvent(zombie, npc, EntityTargetEvent.TargetReason.CLOSEST_ENTITY),
                        new EntityTransformEvent(npc, List.of(zombie), EntityTransformEvent.TransformReason.LIGHTNING),
                        new BlockDispenseArmorEvent(
                                ana.beside(Material.DISPENSER), new ItemStack(Material.IRON_HELMET), npc)))
                .noneMatch(Event::callEvent);
    }

    @Test
    void itIsPutBackWhenSomethingMovesIt() {
        attendant().teleport(post.clone().add(1, 0, 0));

        eventually(() -> assertThat(attendant().getLocation()).isEqualTo(post));
    }

    @Test
    void noRestartOrReloadDoublesIt() {
        for (int round = 0; round < 2; round++) {
            reload();
            letPuppetsSettle();
            attendant();

            disable();
            assertThat(world.present(Villager.class)).isEmpty();
            enable();
            letPuppetsSettle();
            assertThat(attendant().getLocation()).isEqualTo(post);
        }
    }

    @Test
    void itComesBackOnceWithItsChunkAndNeverLoadsIt() {
        Chunk chunk = post.getChunk();

        world.unload(chunk);
        letPuppetsSettle();
        assertThat(world.present(Villager.class)).isEmpty();
        assertThat(world.isChunkLoaded(chunk.getX(), chunk.getZ())).isFalse();

        post.getChunk();
        letPuppetsSettle();
        assertThat(attendant().getLocation()).isEqualTo(post);
    }

    @Test
    void aSpawnThatAnotherPluginRefusesIsToldOfAndTriedAgain() {
        var refusing = new AtomicBoolean(true);
        neighbourHandles(CreatureSpawnEvent.class, EventPriority.NORMAL, event -> event.setCancelled(refusing.get()));
        attendant().remove();

        letPuppetsSettle();
        assertThat(world.present(Villager.class)).isEmpty();
        assertThat(Line.join(ana.chat())).contains("does not let guild spawn");

        refusing.set(false);
        letPuppetsSettle();
        attendant();
    }

    @Test
    void staffTakeItAway() {
        ana.type("cumbre npc remove guild");

        eventually(() -> assertThat(world.present(Villager.class)).isEmpty());
    }
}
