package cumbre.papercheck;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.bukkit.NamespacedKey;
import org.bukkit.attribute.Attribute;
import org.bukkit.attribute.AttributeInstance;
import org.bukkit.attribute.AttributeModifier;
import org.bukkit.attribute.AttributeModifier.Operation;
import org.junit.jupiter.api.Test;

class BodyTest extends InGame {
    private void reachTheTop() {
        set(ana, "prestige", 10);
        set(ana, "rank", 20);
    }

    private void assertUntouched() {
        assertThat(ana.getAttribute(Attribute.MAX_HEALTH).getModifiers()).isEmpty();
        assertThat(ana.getAttribute(Attribute.MOVEMENT_SPEED).getModifiers()).isEmpty();
        assertThat(ana.getHealth()).isEqualTo(20);
        assertThat(ana.isHealthScaled()).isFalse();
    }

    @Test
    void aNewcomerIsLeftAsTheyCame() {
        assertUntouched();
    }

    @Test
    void extraHealthIsShownInOneRow() {
        reachTheTop();

        assertThat(ana.getMaxHealth()).isEqualTo(100);
        assertThat(ana.isHealthScaled()).isTrue();
        assertThat(ana.getHealthScale()).isEqualTo(20);
    }

    @Test
    void speedScalesWalking() {
        AttributeInstance speed = ana.getAttribute(Attribute.MOVEMENT_SPEED);

        bonus(ana, "speed", 0.25);

        assertThat(speed.getValue() / speed.getBaseValue()).isCloseTo(1.25, within(1e-9));
    }

    @Test
    void rejoiningNeitherStacksHeartsNorChangesHealth() {
        reachTheTop();
        ana.setHealth(73);

        for (int visit = 0; visit < 3; visit++) {
            ana.disconnect();
            assertUntouched();

            ana.reconnect();
            eventually(() -> assertThat(ana.getMaxHealth()).isEqualTo(100));
            assertThat(ana.getHealth()).isEqualTo(73);
        }
    }

    @Test
    void aModifierThatACrashLeftBehindIsReplaced() {
        var bea = new Client(server, "Bea");
        bea.getAttribute(Attribute.MAX_HEALTH)
                .addModifier(new AttributeModifier(new NamespacedKey(cumbre, "health"), 80, Operation.ADD_NUMBER));
        bea.setHealth(100);

        server.addPlayer(bea);

        eventually(() -> assertThat(bea.getMaxHealth()).isEqualTo(20));
        assertThat(bea.getHealth()).isEqualTo(20);
    }

    @Test
    void disablingLeavesNothingBehindAndEnablingBringsItBack() {
        reachTheTop();
        bonus(ana, "speed", 0.25);
        ana.setHealth(73);

        disable();
        assertUntouched();

        enable();
        eventually(() -> assertThat(ana.getMaxHealth()).isEqualTo(100));
        assertThat(ana.getHealth()).isEqualTo(73);
    }

    @Test
    void anotherPluginsModifierAndScaleStay() {
        var theirs = new AttributeModifier(new NamespacedKey(neighbour, "ring"), 4, Operation.ADD_NUMBER);
        ana.getAttribute(Attribute.MAX_HEALTH).addModifier(theirs);
        ana.setHealthScale(40);

        reachTheTop();
        assertThat(ana.getMaxHealth()).isEqualTo(104);
        disable();

        assertThat(ana.getAttribute(Attribute.MAX_HEALTH).getModifiers()).containsExactly(theirs);
        assertThat(ana.isHealthScaled()).isTrue();
        assertThat(ana.getHealthScale()).isEqualTo(40);
    }

    @Test
    void aDeathAndARespawnLeaveOneModifierAndNoHealthSetAside() {
        reachTheTop();
        ana.setHealth(73);
        rejoin(ana);

        ana.setHealth(0);
        rejoin(ana);
        assertThat(ana.getHealth()).isZero();
        ana.respawn();
        tick();

        assertThat(ana.getAttribute(Attribute.MAX_HEALTH).getModifiers()).hasSize(1);
        assertThat(List.of(ana.getHealth(), ana.getMaxHealth())).containsOnly(100.0);
    }

    @Test
    void aPrestigeLowersHealthToTheNewMaximum() {
        set(ana, "prestige", 1);
        set(ana, "rank", 11);
        give(ana, "coins", 1_000_000);
        ana.setHealth(42);

        ana.type("prestige");
        ana.type("prestige confirm");

        assertThat(List.of(ana.getHealth(), ana.getMaxHealth())).containsOnly(22.0);
    }

    @Test
    void aReloadChangesNoHealth() {
        reachTheTop();
        ana.setHealth(73);

        reload();
        reload();

        assertThat(List.of(ana.getHealth(), ana.getMaxHealth())).containsExactly(73.0, 100.0);
    }

    @Test
    void aChangeOfHealthDoesNotRaiseTheDead() {
        ana.setHealth(0);

        reachTheTop();

        assertThat(ana.getMaxHealth()).isEqualTo(100);
        assertThat(ana.getHealth()).isZero();
    }
}
