package cumbre.papercheck;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.util.List;
import org.bukkit.entity.LivingEntity;
import org.bukkit.entity.Zombie;
import org.bukkit.event.EventPriority;
import org.bukkit.event.entity.CreatureSpawnEvent.SpawnReason;
import org.bukkit.event.entity.EntityDeathEvent;
import org.bukkit.event.entity.EntityTransformEvent;
import org.bukkit.event.entity.EntityTransformEvent.TransformReason;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class KillsTest extends InGame {
    private Zombie zombie(SpawnReason reason) {
        return world.spawn(ana.getLocation(), Zombie.class, null, reason);
    }

    private void kill(LivingEntity mob) {
        mob.setKiller(ana);
        mob.setHealth(0);
    }

    @Test
    void aKillPaysCoinsThatPrestigeMultiplies() {
        kill(zombie(SpawnReason.NATURAL));
        BigDecimal reward = balance(ana, "coins");
        console("cumbre eco set Ana coins 0");
        set(ana, "prestige", 10);

        kill(zombie(SpawnReason.NATURAL));

        assertThat(balance(ana, "coins")).isPositive().isEqualByComparingTo(reward.multiply(BigDecimal.valueOf(51)));
    }

    @ParameterizedTest
    @EnumSource(names = {"SPAWNER", "TRIAL_SPAWNER", "SPAWNER_EGG", "DISPENSE_EGG"})
    void aFarmedMobPaysNothing(SpawnReason reason) {
        kill(zombie(reason));

        assertThat(balance(ana, "coins")).isZero();
    }

    @Test
    void aFarmedMobStaysFarmedThroughATransformationAndARestart() {
        Zombie successor = zombie(SpawnReason.DROWNED);
        new EntityTransformEvent(zombie(SpawnReason.SPAWNER), List.of(successor), TransformReason.DROWNED).callEvent();
        restart();

        kill(successor);

        assertThat(balance(ana, "coins")).isZero();
    }

    @Test
    void aDeathThatAnotherPluginCancelsPaysNothing() {
        neighbourHandles(EntityDeathEvent.class, EventPriority.HIGHEST, event -> event.setCancelled(true));

        kill(zombie(SpawnReason.NATURAL));

        assertThat(balance(ana, "coins")).isZero();
    }

    @Test
    void aDeathWithoutAKillerPaysNobody() {
        zombie(SpawnReason.NATURAL).setHealth(0);

        assertThat(balance(ana, "coins")).isZero();
    }
}
