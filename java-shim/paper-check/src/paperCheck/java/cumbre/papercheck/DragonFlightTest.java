package cumbre.papercheck;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.common.reflect.Reflection;
import java.lang.reflect.Constructor;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.bukkit.Difficulty;
import org.bukkit.GameMode;
import org.bukkit.Location;
import org.bukkit.Material;
import org.bukkit.attribute.Attribute;
import org.bukkit.entity.Bat;
import org.bukkit.entity.EntityType;
import org.bukkit.entity.Mob;
import org.bukkit.entity.Zombie;
import org.bukkit.event.Event;
import org.bukkit.event.EventPriority;
import org.bukkit.event.entity.CreatureSpawnEvent;
import org.bukkit.event.entity.EntityCombustByEntityEvent;
import org.bukkit.event.entity.EntityCombustEvent;
import org.bukkit.event.entity.EntityDropItemEvent;
import org.bukkit.event.entity.EntityInteractEvent;
import org.bukkit.event.entity.EntityMountEvent;
import org.bukkit.event.entity.EntityPortalEvent;
import org.bukkit.event.entity.EntityTargetEvent;
import org.bukkit.event.player.PlayerBedEnterEvent;
import org.bukkit.event.player.PlayerHideEntityEvent;
import org.bukkit.event.player.PlayerShowEntityEvent;
import org.bukkit.inventory.ItemStack;
import org.bukkit.util.Vector;
import org.junit.jupiter.api.Test;

/** A dragon's entity: how it is made and moved, and that there is exactly one. */
class DragonFlightTest extends WithDragon {
    @Test
    void itSpawnsBesideItsOwnerWithNoMindOrWeightAndIsNeverSaved() {
        Mob dragon = dragon();

        assertThat(dragon.getLocation().toVector()).isEqualTo(new Vector(102.5, 6, 104.5));
        assertThat(Stream.of(dragon.hasAI(), dragon.isCustomNameVisible(), dragon.isSilent()))
                .containsOnly(true);
        assertThat(Stream.of(dragon.isAware(), dragon.hasGravity(), dragon.isCollidable(), dragon.isPersistent()))
                .containsOnly(false);
        assertThat(Understudies.settings(dragon))
                .containsEntry("setRemoveWhenFarAway", false)
                .containsEntry("setCanPickupItems", false);
        assertThat(world.shows()).contains("60 TOTEM_OF_UNDYING", "block.sniffer_egg.hatch");
    }

    @Test
    void itSpawnsOnASideThatIsNoWall() {
        dragon().getLocation().getBlock().setType(Material.STONE);
        dragon().remove();

        eventually(() -> assertThat(dragon().getLocation().getX()).isEqualTo(106.5));
    }

    @Test
    void eachStageHasItsMobAndItsScale() {
        assertLook(EntityType.CHICKEN, 0.8);
        console("cumbre set Ana pet-level 16");
        assertLook(EntityType.PARROT, 1.6);
        console("cumbre set Ana pet-level 32");
        assertLook(EntityType.BAT, 2);
        assertThat(((Bat) dragon()).isAwake()).isTrue();
        console("cumbre set Ana pet-level 46");
        assertLook(EntityType.VEX, 2.2);
        console("cumbre set Ana pet-level 65");
        assertLook(EntityType.PHANTOM, 2);
        assertThat(world.shows()).contains("120 SOUL_FIRE_FLAME", "entity.ender_dragon.growl");
    }

    @Test
    void itIsSteeredAfterItsOwnerAndFacesThem() {
        Mob dragon = dragon();
        ana.teleport(ana.getLocation().add(6, 0, 0));

        steer();
        assertThat(dragon.getVelocity().getX()).isBetween(1.0, 1.5);
        assertThat(dragon.getLocation().getYaw()).isCloseTo(-90, within(0.01f));

        assertThat(staysHome()).isTrue();
        assertThat(dragon.getVelocity().length()).isLessThan(0.01);
        assertThat(dragon()).isSameAs(dragon);
    }

    @Test
    void itIsTeleportedAfterAnOwnerWhoIs() {
        Mob dragon = dragon();
        ana.teleport(loaded(new Location(world, 904.5, 5, 904.5)));
        steer();

        assertThat(dragon.getLocation().distance(ana.getLocation())).isLessThan(3);
        assertThat(dragon()).isSameAs(dragon);
    }

    @Test
    void itIsRemovedWhenDismissedAndWhenItsOwnerQuits() {
        ana.type("pet dismiss");
        assertThat(dragons()).isEmpty();
        ana.type("pet call");
        assertOne();

        ana.disconnect();
        assertThat(dragons()).isEmpty();
        ana.reconnect();
        assertOne();
    }

    @Test
    void itWaitsWhileItsOwnerIsDeadOrASpectator() {
        ana.setHealth(0);
        letPuppetsSettle();
        assertThat(dragons()).isEmpty();
        ana.respawn();
        loaded(ana.getLocation());
        assertOne();

        ana.setGameMode(GameMode.SPECTATOR);
        steer();
        assertThat(dragons()).isEmpty();
        ana.setGameMode(GameMode.SURVIVAL);
        assertOne();
    }

    @Test
    void thereIsOneAfterAChangeOfWorld() {
        ChunkedWorld nether = loadWorld("nether");

        ana.teleport(loaded(new Location(nether, 8, 5, 8)));

        assertOne();
        assertThat(dragon().getWorld()).isSameAs(nether);
    }

    @Test
    void thereIsOneAfterItsChunkUnloadsOrAnotherPluginRemovesIt() {
        world.unload(dragon().getLocation().getChunk());
        assertThat(dragons()).isEmpty();
        loaded(ana.getLocation());
        assertOne();

        dragon().remove();
        assertOne();
        assertThat(value(ana, "pet_lives")).isEqualTo("3");
    }

    @Test
    void aMonsterHasAnotherLookOnPeaceful() {
        console("cumbre set Ana pet-level 46");

        world.setDifficulty(Difficulty.PEACEFUL);
        assertLook(EntityType.ALLAY, 2.8);
        world.setDifficulty(Difficulty.HARD);
        assertLook(EntityType.VEX, 2.2);
    }

    @Test
    void thereIsOneAfterAReloadAndNoneWhileThePluginIsStopped() {
        reload();
        assertOne();

        disable();
        assertThat(dragons()).isEmpty();
        enable();
        assertOne();
    }

    @Test
    void aRefusedSpawnIsTriedAgain() {
        var refusing = new AtomicBoolean(true);
        neighbourHandles(CreatureSpawnEvent.class, EventPriority.NORMAL, event -> event.setCancelled(refusing.get()));
        dragon().remove();
        letPuppetsSettle();
        assertThat(dragons()).isEmpty();

        refusing.set(false);

        assertOne();
    }

    @Test
    void itDoesNothingThatItsMobWould() {
        Mob dragon = dragon();
        Zombie zombie = foe(Zombie.class);
        Location here = dragon.getLocation();

        assertThat(Stream.<Event>of(
                        new EntityDropItemEvent(dragon, world.dropItem(here, new ItemStack(Material.EGG))),
                        new EntityCombustEvent(dragon, 8f),
                        new EntityCombustByEntityEvent(zombie, dragon, 8f),
                        new EntityInteractEvent(dragon, ana.beside(Material.FARMLAND)),
                        new EntityMountEvent(dragon, zombie),
                        new EntityPortalEvent(dragon, here, here),
                        new EntityTargetEvent(zombie, dragon, EntityTargetEvent.TargetReason.CLOSEST_ENTITY)))
                .noneMatch(Event::callEvent);
    }

    @Test
    void aClickOpensItsMenuForItsOwnerAlone() {
        Client bea = join("Bea");

        assertThat(bea.talkTo(dragon())).isFalse();
        assertThat(ana.talkTo(dragon())).isFalse();
        tick();

        assertThat(ana.getOpenInventory().getTitle()).contains("Your dragon");
        assertThat(bea.window().getSize()).isLessThan(9);
    }

    @Test
    void itIsHiddenFromThoseWhoCannotSeeItsOwner() {
        Client bea = join("Bea");
        bea.hidePlayer(neighbour, ana);
        new PlayerHideEntityEvent(bea, ana).callEvent();
        assertThat(bea.hiddenEntities()).contains(dragon());

        dragon().remove();
        assertOne();
        assertThat(bea.hiddenEntities()).contains(dragon());
        assertThat(ana.hiddenEntities()).isEmpty();

        new PlayerShowEntityEvent(bea, ana).callEvent();
        assertThat(bea.shownEntities()).contains(dragon());
    }

    @Test
    void aVexKeepsNobodyAwakeThoughAZombieDoes() throws ReflectiveOperationException {
        console("cumbre set Ana pet-level 46");
        assertOne();
        assertThat(lieDownNearMonsters()).isEqualTo(Event.Result.ALLOW);

        foe(Zombie.class);
        assertThat(lieDownNearMonsters()).isEqualTo(Event.Result.DEFAULT);
    }

    /** No constructor is in both versions of the API. The newer one has a fourth argument. */
    private Event.Result lieDownNearMonsters() throws ReflectiveOperationException {
        var constructor = Stream.of(PlayerBedEnterEvent.class.getConstructors())
                .max(Comparator.comparingInt(Constructor::getParameterCount))
                .orElseThrow();
        var arguments = new ArrayList<Object>(
                List.of(ana, ana.getLocation().getBlock(), PlayerBedEnterEvent.BedEnterResult.NOT_SAFE));
        Stream.of(constructor.getParameterTypes())
                .skip(arguments.size())
                .forEach(kind -> arguments.add(Reflection.newProxy(kind, (proxy, method, given) -> null)));
        var event = (PlayerBedEnterEvent) constructor.newInstance(arguments.toArray());
        event.callEvent();
        return event.useBed();
    }

    private void assertOne() {
        eventually(this::dragon);
        letPuppetsSettle();
        assertThat(dragon().getLocation().distance(ana.getLocation())).isLessThan(3);
    }

    private void assertLook(EntityType mob, double scale) {
        letPuppetsSettle();
        assertThat(dragon().getType()).isEqualTo(mob);
        assertThat(dragon().getAttribute(Attribute.SCALE).getValue()).isEqualTo(scale);
    }
}
