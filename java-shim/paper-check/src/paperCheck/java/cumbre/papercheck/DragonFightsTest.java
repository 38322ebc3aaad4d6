package cumbre.papercheck;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.util.stream.Stream;
import org.bukkit.Material;
import org.bukkit.damage.DamageType;
import org.bukkit.entity.ArmorStand;
import org.bukkit.entity.Arrow;
import org.bukkit.entity.Cow;
import org.bukkit.entity.LivingEntity;
import org.bukkit.entity.Mob;
import org.bukkit.entity.Skeleton;
import org.bukkit.entity.Villager;
import org.bukkit.entity.Wolf;
import org.bukkit.entity.Zombie;
import org.bukkit.event.EventPriority;
import org.bukkit.event.entity.EntityDamageByEntityEvent;
import org.bukkit.event.entity.EntityDamageEvent.DamageCause;
import org.bukkit.event.entity.EntityDamageEvent.DamageModifier;
import org.bukkit.event.entity.EntityTargetEvent;
import org.bukkit.event.entity.EntityTargetEvent.TargetReason;
import org.bukkit.event.entity.ProjectileHitEvent;
import org.bukkit.event.entity.ProjectileLaunchEvent;
import org.bukkit.inventory.EquipmentSlot;
import org.bukkit.inventory.ItemStack;
import org.junit.jupiter.api.Test;

class DragonFightsTest extends WithDragon {
    @Test
    void itStrikesWhatItsOwnerHitsInTheirNameAndWithNoneOfTheirStats() {
        bonus(ana, "attack", 4);
        Zombie zombie = foe(Zombie.class);

        var strike = setOn(zombie);

        assertThat(strike.getDamager()).isSameAs(ana);
        assertThat(strike.getDamageSource().getDamageType()).isEqualTo(DamageType.PLAYER_ATTACK);
        assertThat(zombie.getHealth()).isCloseTo(100 - DAMAGE, within(1e-6));
        assertThat(dragon().getLocation().distance(zombie.getLocation())).isLessThan(3);
        assertThat(world.shows()).contains("6 CRIT", "entity.phantom.bite");
    }

    @Test
    void itDefendsItsOwnerAndLeavesInvulnerabilityAsItWas() {
        Zombie zombie = foe(Zombie.class);
        zombie.setNoDamageTicks(18);
        zombie.setLastDamage(50);

        Blows.strike(zombie, ana, 1);

        assertThat(nextStrike(zombie).isCancelled()).isFalse();
        assertThat(zombie.getNoDamageTicks()).isEqualTo(18);
        assertThat(zombie.getLastDamage()).isEqualTo(50);
    }

    @Test
    void aMobTurnsOnItUnlessItsOwnerHitLast() {
        Zombie zombie = foe(Zombie.class);
        setOn(zombie);
        assertThat(zombie.getTarget()).isSameAs(dragon());
        assertThat(revenge(zombie).getTarget()).isSameAs(dragon());

        nextStrike(zombie);
        Blows.strike(ana, zombie, 1);
        assertThat(revenge(zombie).getTarget()).isSameAs(ana);
    }

    @Test
    void itsStrikeIsNotRefusedForWhatItsOwnerHolds() {
        Zombie zombie = foe(Zombie.class);
        Blows.strike(ana, zombie, 1);
        ItemStack sword = bound(new ItemStack(Material.IRON_SWORD), join("Bea"));

        var strike = nextStrike(zombie, () -> ana.getInventory().setItemInMainHand(sword));

        assertThat(strike.isCancelled()).isFalse();
    }

    @Test
    void aCancelledStrikeAfflictsNothingAndEndsTheChase() {
        use("potion:fire", "has an ability");
        Zombie zombie = foe(Zombie.class);
        Blows.strike(ana, zombie, 1);
        neighbourHandles(EntityDamageByEntityEvent.class, EventPriority.HIGHEST, event -> event.setCancelled(true));
        world.forgetShows();

        assertThat(nextStrike(zombie).isCancelled()).isTrue();

        assertThat(zombie.getHealth()).isEqualTo(100);
        assertThat(zombie.getFireTicks()).isNotPositive();
        assertThat(zombie.getTarget()).isNull();
        assertThat(world.shows()).isEmpty();
        assertThat(staysHome()).isTrue();
    }

    @Test
    void itSparesPlayersVillagersStandsAndKeptAnimals() {
        Cow daisy = foe(Cow.class);
        daisy.setCustomName("Daisy");
        Wolf wolf = foe(Wolf.class);
        wolf.setTamed(true);
        Client bea = join("Bea");
        bea.teleport(wolf.getLocation());

        Stream.<LivingEntity>of(bea, daisy, wolf, foe(Villager.class), foe(ArmorStand.class))
                .forEach(spared -> {
                    Blows.strike(ana, spared, 1);
                    Blows.strike(spared, ana, 1);
                    assertThat(staysHome()).as(spared.getType().name()).isTrue();
                });
        assertThat(bea.getHealth()).isEqualTo(20);
    }

    @Test
    void whereItIsAllowedItStrikesAPlayerWhoKeepsTheirDefense() throws IOException {
        configure("pets.yml", "attacks-players", true);
        reload();
        Client bea = join("Bea");
        bea.teleport(ana.getLocation().add(0, 0, 6));
        bonus(ana, "attack", 4);
        bonus(bea, "defense", 0.5);

        assertThat(setOn(bea).getDamage()).isCloseTo(DAMAGE / 1.5, within(1e-6));
    }

    @Test
    void itsKillGivesExperience() {
        Zombie zombie = foe(Zombie.class);
        zombie.setHealth(2);

        setOn(zombie);

        assertThat(zombie.isDead()).isTrue();
        assertThat(value(ana, "pet_exp")).isEqualTo("60");
        assertThat(staysHome()).isTrue();
    }

    @Test
    void aBossHitsItWithItsOwnDamageAndItsKillIsItsOwnersCredit() throws IOException {
        configure("bosses.yml", "bosses.deceit.mob", "zombie");
        configure("bosses.yml", "bosses.deceit.health", 3);
        configure("bosses.yml", "bosses.deceit.damage", 12);
        reload();
        place("boss", "deceit", ana.getLocation());
        eventually(() -> assertThat(world.present(Zombie.class)).hasSize(1));
        Zombie boss = world.present(Zombie.class).getFirst();

        Blows.strike(boss, dragon(), 1);
        assertThat(value(ana, "pet_health")).isEqualTo("72");
        nextStrike(boss);

        awaitChat("Dungeon completed: Deceit");
        assertThat(Integer.parseInt(value(ana, "pet_level"))).isGreaterThan(1);
    }

    @Test
    void onlyAMobsBlowThatNobodyCancelledWoundsItAndNoneTakesItsEntitysHealth() {
        Mob dragon = dragon();
        Zombie zombie = foe(Zombie.class);

        assertThat(Stream.of(
                        Blows.strike(ana, dragon, 5),
                        Blows.befall(dragon, DamageCause.LAVA, 5, DamageModifier.ARMOR),
                        Blows.strike(zombie, dragon, 10),
                        Blows.strike(zombie, dragon, 10)))
                .allMatch(blow -> blow.isCancelled());
        assertThat(value(ana, "pet_health")).isEqualTo("74");

        dragon.setNoDamageTicks(0);
        neighbourHandles(EntityDamageByEntityEvent.class, EventPriority.NORMAL, event -> event.setCancelled(true));
        Blows.strike(zombie, dragon, 10);
        assertThat(value(ana, "pet_health")).isEqualTo("74");
    }

    @Test
    void itCanBeHitOnlyWhileAMobShootsAtItAndNotByItsOwnersArrow() {
        Skeleton skeleton = foe(Skeleton.class);
        skeleton.setTarget(dragon());
        Arrow theirs = ana.meet(Arrow.class);
        theirs.setShooter(skeleton);
        Arrow hers = ana.meet(Arrow.class);
        hers.setShooter(ana);

        new ProjectileLaunchEvent(theirs).callEvent();

        assertThat(dragon().isCollidable()).isTrue();
        assertThat(new ProjectileHitEvent(theirs, dragon(), null, null).callEvent())
                .isTrue();
        assertThat(new ProjectileHitEvent(hers, dragon(), null, null).callEvent())
                .isFalse();
        letPuppetsSettle();
        assertThat(dragon().isCollidable()).isFalse();
    }

    @Test
    void itDiesAndItsCrossRevivesIt() {
        Blows.strike(foe(Zombie.class), dragon(), 500);
        awaitChat("has fallen");
        letPuppetsSettle();
        assertThat(dragons()).isEmpty();
        assertThat(world.shows()).contains("40 SOUL");

        ana.type("bank claim");
        eventually(() -> assertThat(ana.belongings()).hasSize(1));
        ana.use(ana.emptyPockets().getFirst());

        eventually(this::dragon);
        assertThat(value(ana, "pet_lives")).isEqualTo("2");
        assertThat(ana.belongings()).isEmpty();
    }

    @Test
    void anEggUsedOnItAddsOneLifeAndStartsNoIncubation() {
        ItemStack first = receive(ana, "egg");
        ItemStack second = receive(ana, "egg");
        ana.getInventory().setItemInMainHand(first);
        ana.getInventory().setItemInOffHand(second);

        assertThat(ana.talkTo(dragon())).isFalse();
        ana.rightClick(EquipmentSlot.HAND, null);
        ana.rightClick(EquipmentSlot.OFF_HAND, null);

        awaitChat("one more life");
        awaitStorage();
        assertThat(value(ana, "pet_lives")).isEqualTo("4");
        assertThat(ana.belongings()).containsExactly(second);
    }

    private EntityTargetEvent revenge(Mob mob) {
        var event = new EntityTargetEvent(mob, ana, TargetReason.TARGET_ATTACKED_ENTITY);
        assertThat(event.callEvent()).isTrue();
        return event;
    }
}
