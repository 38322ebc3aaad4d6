package cumbre.papercheck;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.bukkit.ChatColor;
import org.bukkit.Difficulty;
import org.bukkit.ExplosionResult;
import org.bukkit.Location;
import org.bukkit.Material;
import org.bukkit.attribute.Attribute;
import org.bukkit.block.Block;
import org.bukkit.damage.DamageSource;
import org.bukkit.damage.DamageType;
import org.bukkit.entity.Arrow;
import org.bukkit.entity.LivingEntity;
import org.bukkit.entity.Skeleton;
import org.bukkit.entity.Zombie;
import org.bukkit.event.EventPriority;
import org.bukkit.event.entity.EntityChangeBlockEvent;
import org.bukkit.event.entity.EntityCombustByEntityEvent;
import org.bukkit.event.entity.EntityCombustEvent;
import org.bukkit.event.entity.EntityDamageByEntityEvent;
import org.bukkit.event.entity.EntityDamageEvent.DamageCause;
import org.bukkit.event.entity.EntityDeathEvent;
import org.bukkit.event.entity.EntityExplodeEvent;
import org.bukkit.inventory.ItemStack;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class BossesTest extends InGame {
    private static final String BOSSES = """
            bosses:
              ogre:
                name: Ogre
                dungeon: Cave
                icon: stone
                mob: zombie
                health: 200
                damage: 12
                scale: 2
                reach: 16
                respawn: 1h
                bounty: {coins: 400}
                loot: [{weight: 1, items: {"gear:ranger-sword": 1}}]
              lich:
                name: Lich
                dungeon: Crypt
                icon: bone
                tag: their_lich
                bounty: {coins: 900}
                loot: [{weight: 1, items: {bone: 3}, bind: none}]
            """;

    private Location lair;
    private Client bea;

    @BeforeEach
    void placeTheOgre() throws IOException {
        write("bosses.yml", BOSSES);
        write("pets.yml", "enabled: false");
        write("quests.yml", "enabled: false\nquests: {}\n");
        reload();
        bea = join("Bea");
        lair = new Location(world, 100.5, 5, 100.5);
        place("boss", "ogre", lair);
    }

    private Zombie ogre() {
        assertThat(world.present(Zombie.class)).hasSize(1);
        return world.present(Zombie.class).getFirst();
    }

    private static void wound(Client attacker, LivingEntity victim, double damage) {
        var blow = Blows.strike(attacker, victim, damage);
        if (!blow.isCancelled()) {
            victim.setKiller(attacker);
            victim.setHealth(Math.max(0, victim.getHealth() - blow.getFinalDamage()));
        }
    }

    @Test
    void itSpawnsAsConfiguredAndIsNeverSaved() {
        Zombie ogre = ogre();

        assertThat(ogre.getLocation()).isEqualTo(lair);
        assertThat(ChatColor.stripColor(ogre.getCustomName())).isEqualTo("Ogre");
        assertThat(List.of(ogre.getHealth(), ogre.getMaxHealth())).containsOnly(200.0);
        assertThat(ogre.getAttribute(Attribute.SCALE).getValue()).isEqualTo(2);
        assertThat(ogre.hasAI()).isTrue();
        assertThat(ogre.isPersistent()).isFalse();
        assertThat(Understudies.settings(ogre))
                .containsEntry("setRemoveWhenFarAway", false)
                .containsEntry("setCanPickupItems", false);
    }

    @Test
    void eachOfItsAttacksDealsItsDamageBeforeDefense() {
        bonus(bea, "defense", 0.5);

        assertThat(Blows.strike(ogre(), ana, 3).getDamage()).isEqualTo(12);
        assertThat(Blows.hit(ogre(), ana.meet(Arrow.class), bea, DamageCause.PROJECTILE, 3)
                        .getDamage())
                .isEqualTo(8);
    }

    @Test
    void thoseNearItSeeItsHealthUntilItDies() {
        wound(ana, ogre(), 50);
        letPuppetsSettle();

        assertThat(server.bossBarsOf(bea)).isEmpty();
        assertThat(server.bossBarsOf(ana)).singleElement().satisfies(bar -> {
            assertThat(ChatColor.stripColor(bar.getTitle())).isEqualTo("Ogre");
            assertThat(bar.getProgress()).isEqualTo(0.75);
        });

        wound(ana, ogre(), 150);
        assertThat(server.bossBarsOf(ana)).isEmpty();
    }

    @Test
    void creditGoesByDamageAndAnOverkillCountsForWhatWasLeft() {
        Client cy = join("Cy");
        wound(ana, ogre(), 175);
        wound(bea, ogre(), 20);

        wound(cy, ogre(), 500);

        eventually(() -> assertThat(List.of(ana, bea))
                .allMatch(player -> player.belongings().size() == 1));
        assertThat(Stream.of(ana, bea, cy).map(player -> value(player, "balance_coins")))
                .containsExactly("400", "400", "0");
        assertThat(Icons.textOf(bea.belongings().getFirst())).contains("Bound to Bea");
    }

    @Test
    void aBlowThatAnotherPluginCancelsEarnsNoCredit() {
        neighbourHandles(
                EntityDamageByEntityEvent.class,
                EventPriority.HIGHEST,
                event -> event.setCancelled(event.getDamager().equals(bea)));

        wound(bea, ogre(), 150);
        wound(ana, ogre(), 200);

        assertThat(Stream.of(ana, bea).map(player -> value(player, "balance_coins")))
                .containsExactly("400", "0");
    }

    @Test
    void itStaysDeadThroughAReloadAndARestartUntilStaffBringItBack() {
        wound(ana, ogre(), 200);
        awaitStorage();
        reload();
        restart();
        letPuppetsSettle();
        assertThat(world.present(Zombie.class)).isEmpty();

        console("cumbre boss spawn ogre");

        eventually(() -> assertThat(ogre().getHealth()).isEqualTo(200));
    }

    @Test
    void itComesBackWhenItsTimeIsUp() throws IOException {
        configure("bosses.yml", "bosses.ogre.respawn", "1s");
        reload();
        letPuppetsSettle();

        wound(ana, ogre(), 200);

        eventually(() -> assertThat(ogre().getHealth()).isEqualTo(200));
    }

    @Test
    void woundsAreForgottenWhenItsChunkUnloads() {
        wound(bea, ogre(), 150);
        world.unload(lair.getChunk());
        lair.getChunk();
        letPuppetsSettle();

        wound(ana, ogre(), 200);

        assertThat(Stream.of(ana, bea).map(player -> value(player, "balance_coins")))
                .containsExactly("400", "0");
    }

    @Test
    void itIsPutBackWhenItStrays() {
        ogre().teleport(lair.clone().add(17, 0, 0));

        eventually(() -> assertThat(ogre().getLocation()).isEqualTo(lair));
    }

    @Test
    void itBurnsOnlyByWeaponsChangesNoBlockAndDropsNothing() {
        Zombie ogre = ogre();
        Block door = ana.beside(Material.STONE);
        var explosion = new EntityExplodeEvent(ogre, lair, new ArrayList<>(List.of(door)), 1, ExplosionResult.DESTROY);
        var death = new EntityDeathEvent(
                ogre,
                DamageSource.builder(DamageType.GENERIC).build(),
                new ArrayList<>(List.of(new ItemStack(Material.BONE))),
                5);

        assertThat(new EntityCombustEvent(ogre, 8f).callEvent()).isFalse();
        assertThat(new EntityCombustByEntityEvent(ana, ogre, 8f).callEvent()).isTrue();
        assertThat(new EntityChangeBlockEvent(ogre, door, Material.AIR.createBlockData()).callEvent())
                .isFalse();
        assertThat(ana.talkTo(ogre)).isFalse();
        explosion.callEvent();
        death.callEvent();

        assertThat(explosion.blockList()).isEmpty();
        assertThat(death.getDrops()).isEmpty();
        assertThat(death.getDroppedExp()).isZero();
    }

    @Test
    void aPeacefulWorldIsToldOf() {
        world.setDifficulty(Difficulty.PEACEFUL);
        ogre().remove();

        letPuppetsSettle();

        assertThat(Line.join(ana.chat())).contains("peaceful");
    }

    @Test
    void aMarkedMobPaysAsABossAndNotAsAKill() {
        Skeleton lich = ana.meet(Skeleton.class);
        lich.addScoreboardTag("their_lich");
        assertThat(Blows.strike(lich, ana, 3).getDamage()).isEqualTo(3);

        wound(bea, lich, 10);
        wound(ana, lich, 10);

        assertThat(Stream.of(ana, bea).map(player -> value(player, "balance_coins")))
                .containsExactly("900", "900");
        eventually(() -> assertThat(bea.belongings()).containsExactly(new ItemStack(Material.BONE, 3)));
    }
}
