package cumbre.papercheck;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.bukkit.entity.Arrow;
import org.bukkit.entity.Witch;
import org.bukkit.entity.Zombie;
import org.bukkit.event.EventPriority;
import org.bukkit.event.entity.EntityDamageEvent.DamageCause;
import org.bukkit.event.entity.EntityDamageEvent.DamageModifier;
import org.bukkit.event.entity.EntityRegainHealthEvent;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class DragonAbilitiesTest extends WithDragon {
    /** Of the spells of a dragon that has just hatched. */
    private static final double POWER = 1.02;

    private Zombie zombie;

    @BeforeEach
    void meetAZombie() {
        zombie = foe(Zombie.class);
    }

    @Test
    void poison() {
        drink("poison");

        assertThat(setOn(zombie).getDamage()).isCloseTo(DAMAGE, within(1e-6));

        assertThat(afflictions()).containsExactlyInAnyOrder("poison 2 for 6s", "wither 2 for 6s");
        assertThat(world.shows()).contains("20 SNEEZE", "entity.spider.hurt");
    }

    @Test
    void fire() {
        drink("fire");

        assertThat(setOn(zombie).getDamage()).isCloseTo(DAMAGE + 20, within(1e-6));

        assertThat(zombie.getFireTicks()).isEqualTo(60);
        assertThat(world.shows()).contains("40 FLAME", "entity.blaze.shoot");
    }

    @Test
    void ice() {
        drink("ice");

        assertThat(setOn(zombie).getDamage()).isCloseTo(DAMAGE + 10, within(1e-6));

        assertThat(afflictions()).containsExactly("slowness 10 for 3s");
        assertThat(world.shows()).contains("40 SNOWFLAKE", "block.glass.break");
    }

    @Test
    void paralyze() {
        drink("paralyze");

        setOn(zombie);

        assertThat(afflictions())
                .containsExactlyInAnyOrder("slowness 10 for 3s", "weakness 20 for 3s", "mining_fatigue 5 for 3s");
        assertThat(world.shows()).contains("30 ELECTRIC_SPARK", "block.beacon.deactivate");
    }

    @Test
    void armor() {
        drink("armor");

        Blows.strike(zombie, dragon(), 30);

        assertThat(value(ana, "pet_health")).isEqualTo("64");
        assertThat(world.shows()).contains("12 ENCHANTED_HIT", "item.shield.block");
    }

    @Test
    void boostHealsBlessesAndProtects() {
        ana.setHealth(10);

        use("potion:boost", "has an ability");

        assertThat(ana.getHealth()).isCloseTo(10 + 4 * POWER, within(1e-6));
        assertThat(Blows.strike(ana, zombie, 10).getDamage()).isCloseTo(10 * (1 + 0.05 * POWER), within(1e-6));
        assertThat(Blows.strike(zombie, ana, 10).getDamage()).isCloseTo(10 / (1 + 0.05 * POWER), within(1e-6));
        assertThat(world.shows()).contains("60 ENCHANT", "entity.evoker.cast_spell");
    }

    @Test
    void anotherPluginCanCancelTheHealing() {
        neighbourHandles(EntityRegainHealthEvent.class, EventPriority.NORMAL, event -> event.setCancelled(true));
        ana.setHealth(10);

        use("potion:boost", "has an ability");

        assertThat(ana.getHealth()).isEqualTo(10);
    }

    @Test
    void boostReflectsMagicAndNothingElse() {
        use("potion:boost", "has an ability");
        Witch witch = foe(Witch.class);
        double share = 0.2 * POWER;
        double defended = 10 / (1 + 0.05 * POWER);

        var hex = Blows.hit(witch, ana.meet(Arrow.class), ana, DamageCause.MAGIC, 10);
        tick();

        assertThat(hex.getDamage()).isCloseTo(defended * (1 - share), within(1e-6));
        assertThat(witch.getHealth()).isCloseTo(100 - defended * share, within(1e-6));
        assertThat(Blows.befall(ana, DamageCause.POISON, 10, DamageModifier.MAGIC)
                        .getDamage())
                .isCloseTo(10 * (1 - share), within(1e-6));
        assertThat(Blows.befall(ana, DamageCause.FALL, 10, DamageModifier.MAGIC).getDamage())
                .isEqualTo(10);
    }

    private void drink(String potion) {
        use("potion:" + potion, "has an ability");
        world.forgetShows();
    }

    private List<String> afflictions() {
        return zombie.getActivePotionEffects().stream()
                .map(effect -> "%s %d for %ds"
                        .formatted(
                                effect.getType().getKey().getKey(),
                                effect.getAmplifier() + 1,
                                Math.round(effect.getDuration() / 20.0)))
                .toList();
    }
}
